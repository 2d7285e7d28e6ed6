import { type ReactNode, use } from 'react';
import { BOOK_NAMES, type Entry } from '../../games/ironsprue/words/rulebook/books';
import { EntryView } from './EntryView';
import { ReadingContext } from './reading';

export function Results({ query, entries }: { query: string; entries: readonly Entry[] }): ReactNode {
  const { turnTo } = use(ReadingContext);
  return (
    <section className="rules-pages rules-results" aria-label="Search results" tabIndex={0}>
      <h3>Results for “{query.trim()}”</h3>
      {entries.length === 0 && (
        <p className="rules-nothing">Nothing in the rules matches. Try a single word, or a rule ID such as F4.</p>
      )}
      {entries.map((entry) => (
        <EntryView key={entry.key} entry={entry}>
          <button type="button" className="rules-whence" onClick={() => turnTo(entry)}>
            {[BOOK_NAMES[entry.book], entry.chapter].filter(Boolean).join(' › ')}
          </button>
        </EntryView>
      ))}
    </section>
  );
}
