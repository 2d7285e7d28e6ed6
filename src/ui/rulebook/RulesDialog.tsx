import { Tabs } from 'radix-ui';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { type Book, BOOK_NAMES, BOOKS, type Entry, readBooks } from '../../games/ironsprue/words/rulebook/books';
import { search } from './search';
import { counted } from '../../saves/words';
import { Modal } from '../kit/Modal';
import { BookView } from './BookView';
import { EntryView } from './EntryView';
import { type Reading, ReadingContext } from './reading';
import { Results } from './Results';
import './rules.css';
import './prose.css';
import './quick.css';

interface Place {
  book: Book;
  key: string | null;
}

function openingPlace(entries: readonly Entry[], rule: string | null): Place {
  if (rule === null) return { book: 'quick', key: null };
  return { book: 'rulebook', key: entries.find((entry) => entry.rule === rule)?.key ?? null };
}

function Reader({ pack, rule }: { pack: Pack; rule: string | null }): ReactNode {
  const entries = useMemo(() => readBooks(pack), [pack]);
  const [place, setPlace] = useState(() => openingPlace(entries, rule));
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed);
  const found = useMemo(() => search(entries, query), [entries, query]);
  const reading = useMemo(
    (): Reading => ({
      rules: new Map(entries.flatMap((entry) => (entry.rule ? [[entry.rule, entry]] : []))),
      marks: found?.marks ?? null,
      turnTo({ book, key }) {
        setTyped('');
        setPlace({ book, key });
      },
    }),
    [entries, found],
  );
  const openBook = (book: string): void => {
    setTyped('');
    setPlace({ book: book as Book, key: null });
  };
  const shown = entries.filter(({ book }) => book === place.book);

  return (
    <ReadingContext value={reading}>
      <Tabs.Root
        translate="yes"
        className="rules"
        value={found ? '' : place.book}
        onValueChange={openBook}
        activationMode="manual"
      >
        <div className="rules-bar">
          <Tabs.List aria-label="Books of rules">
            {BOOKS.map((book) => (
              <Tabs.Trigger key={book} value={book}>
                {BOOK_NAMES[book]}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
          <p className="muted clip" role="status" translate="no">
            {found ? `${counted(found.entries.length, 'entry', 'entries')} found` : `Rules pack: ${pack.name}`}
          </p>
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="Search for a word, or an ID such as F4"
            maxLength={80}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </div>
        {found ? (
          <Results key={query} query={query} entries={found.entries} />
        ) : (
          <Tabs.Content key={place.book} value={place.book} className="rules-panel" tabIndex={-1}>
            {place.book === 'quick' ? (
              <div className="rules-quick">
                <h3 className="unseen-words">{BOOK_NAMES.quick}</h3>
                {shown.map((entry) => (
                  <EntryView key={entry.key} entry={entry} />
                ))}
              </div>
            ) : (
              <BookView name={BOOK_NAMES[place.book]} entries={shown} place={place} />
            )}
          </Tabs.Content>
        )}
      </Tabs.Root>
    </ReadingContext>
  );
}

/** The rules as this pack plays them, open at `rule` or, with none, at the quick reference. */
export function RulesDialog({
  pack,
  rule,
  onClose,
}: {
  pack: Pack;
  rule: string | null;
  onClose: () => void;
}): ReactNode {
  return (
    <Modal wide title="Rules of play" onClose={onClose}>
      {/* Translated text cannot be updated, so other numbers need a new reader. */}
      <Reader key={JSON.stringify([rule, pack])} pack={pack} rule={rule} />
    </Modal>
  );
}
