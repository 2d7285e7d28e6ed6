import clsx from 'clsx';
import { type ReactNode, use } from 'react';
import { BOOK_NAMES, type BookEntry } from './books';
import { EntryView } from './EntryView';
import { ReadingContext } from './reading';
import styles from './pages.module.css';

interface SearchResultsProps {
  query: string;
  entries: readonly BookEntry[];
  sampleId: string;
}

export function SearchResults({ query, entries, sampleId }: SearchResultsProps): ReactNode {
  const { turnTo } = use(ReadingContext);
  return (
    <section className={clsx(styles.pages, styles.results)} aria-label="Search results" tabIndex={0}>
      <h3>Results for “{query.trim()}”</h3>
      {entries.length === 0 && (
        <p className={styles.nothing}>
          Nothing in the rules matches. Try a single word, or a rule ID such as {sampleId}.
        </p>
      )}
      {entries.map((entry) => (
        <EntryView key={entry.key} entry={entry}>
          <button type="button" className={styles.source} onClick={() => turnTo(entry)}>
            {[BOOK_NAMES[entry.book], entry.chapter].filter(Boolean).join(' › ')}
          </button>
        </EntryView>
      ))}
    </section>
  );
}
