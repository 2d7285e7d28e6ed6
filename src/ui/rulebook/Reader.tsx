import { Tabs } from 'radix-ui';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { type Book, BOOK_NAMES, BOOKS, type BookEntry, type Books, readBooks } from './books';
import { search } from './search';
import { counted } from '../../saves/words';
import { BookView } from './BookView';
import { EntryView } from './EntryView';
import { type BookPlace, type Reading, ReadingContext } from './reading';
import { SearchResults } from './SearchResults';
import styles from './reader.module.css';

function openingPlace(entries: readonly BookEntry[], rule: string | null): BookPlace {
  if (rule === null) return { book: 'quick', key: null };
  return { book: 'rulebook', key: entries.find((entry) => entry.rule === rule)?.key ?? null };
}

/** A game's books, open at `rule` or, with none, at the quick reference. */
export function Reader({ books, rule }: { books: Books; rule: string | null }): ReactNode {
  const entries = useMemo(() => readBooks(books), [books]);
  const [place, setPlace] = useState(() => openingPlace(entries, rule));
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed);
  const found = useMemo(() => search(entries, query), [entries, query]);
  const reading = useMemo(
    (): Reading => ({
      rules: new Map(entries.flatMap((entry) => (entry.rule ? [[entry.rule, entry]] : []))),
      citation: new RegExp(String.raw`\b(${books.ruleId})\b`),
      marks: found?.marks ?? null,
      turnTo({ book, key }) {
        setTyped('');
        setPlace({ book, key });
      },
    }),
    [books, entries, found],
  );
  const openBook = (book: string): void => reading.turnTo({ book: book as Book, key: null });
  const shown = entries.filter(({ book }) => book === place.book);

  return (
    <ReadingContext value={reading}>
      <Tabs.Root
        className={styles.reader}
        value={found ? '' : place.book}
        onValueChange={openBook}
        activationMode="manual"
      >
        <div className={styles.bar}>
          <Tabs.List className={styles.tabs} aria-label="Books of rules">
            {BOOKS.map((book) => (
              <Tabs.Trigger key={book} className={styles.tab} value={book}>
                {BOOK_NAMES[book]}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <p className="muted clip" role="status" translate="no">
            {found ? `${counted(found.entries.length, 'entry', 'entries')} found` : `Rules pack: ${books.packName}`}
          </p>
          <input
            type="search"
            className={styles.search}
            aria-label="Search the rules"
            placeholder={`Search for a word, or an ID such as ${books.sampleId}`}
            maxLength={80}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </div>
        {found ? (
          <SearchResults key={query} sampleId={books.sampleId} query={query} entries={found.entries} />
        ) : (
          <Tabs.Content key={place.book} value={place.book} className={styles.panel} tabIndex={-1}>
            {place.book === 'quick' ? (
              <div className={styles.quick}>
                <h3 className="unseen-words">{BOOK_NAMES.quick}</h3>
                {shown.map((entry) => (
                  <EntryView key={entry.key} entry={entry} compact />
                ))}
              </div>
            ) : (
              <BookView entries={shown} place={place} />
            )}
          </Tabs.Content>
        )}
      </Tabs.Root>
    </ReadingContext>
  );
}
