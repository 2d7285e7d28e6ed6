import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BookEntry } from './books';
import { Marked, Prose } from './Prose';
import styles from './entry-view.module.css';

interface EntryViewProps {
  entry: BookEntry;
  /** Whether the reader turned to this one. */
  current?: boolean;
  /** As a panel of the quick reference. */
  compact?: boolean;
  /** Set at the end of the heading's line. */
  children?: ReactNode;
}

export function EntryView({ entry, current, compact, children }: EntryViewProps): ReactNode {
  return (
    <article
      className={clsx(styles.entry, compact ? styles.compact : styles.full)}
      aria-current={current}
      tabIndex={current ? -1 : undefined}
    >
      <header className="row">
        <h4 className="row">
          {entry.rule && (
            <span className={styles.number}>
              <Marked text={entry.rule} />
            </span>
          )}{' '}
          <span>
            <Marked text={entry.title} />
          </span>
        </h4>
        {children}
      </header>
      <Prose markdown={entry.markdown} compact={compact} />
    </article>
  );
}
