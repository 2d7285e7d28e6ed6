import { type ReactNode, use, useLayoutEffect, useRef } from 'react';
import { BOOK_NAMES, byChapter, type BookEntry } from './books';
import { EntryView } from './EntryView';
import { type BookPlace, ReadingContext } from './reading';
import styles from './pages.module.css';

interface BookViewProps {
  entries: readonly BookEntry[];
  /** A new object scrolls there again. */
  place: BookPlace;
}

/** A whole book beside its contents list. */
export function BookView({ entries, place }: BookViewProps): ReactNode {
  const { turnTo } = use(ReadingContext);
  const contents = useRef<HTMLElement>(null);
  const pages = useRef<HTMLElement>(null);
  const chapters = byChapter(entries);

  useLayoutEffect(() => {
    const listed = contents.current?.querySelector('[aria-current="true"]');
    const entry = pages.current?.querySelector<HTMLElement>('[aria-current="true"]');
    const scroll = (): void => {
      listed?.scrollIntoView({ block: 'nearest' });
      entry?.scrollIntoView({ block: 'start' });
    };
    scroll();
    entry?.focus({ preventScroll: true });
    // A font that arrives late rewraps everything above the entry.
    void document.fonts.ready.then(scroll);
  }, [place]);

  return (
    <div className={styles.book}>
      <nav ref={contents} className={styles.contents} aria-label="Contents">
        {chapters.map(([chapter, listed]) => (
          <div key={chapter}>
            <p>{chapter}</p>
            {listed.map((entry) => (
              <button
                key={entry.key}
                type="button"
                aria-current={entry.key === place.key}
                onClick={() => turnTo(entry)}
              >
                {entry.rule && <b>{entry.rule}</b>} {entry.title}
              </button>
            ))}
          </div>
        ))}
      </nav>
      <section ref={pages} className={styles.pages} aria-label={BOOK_NAMES[place.book]} tabIndex={0}>
        {chapters.map(([chapter, listed]) => (
          <div key={chapter}>
            <h3>{chapter}</h3>
            {listed.map((entry) => (
              <EntryView key={entry.key} entry={entry} current={entry.key === place.key} />
            ))}
          </div>
        ))}
      </section>
    </div>
  );
}
