import type { ReactNode } from 'react';
import type { Entry } from '../../games/ironsprue/words/rulebook/books';
import { Marked, Prose } from './Prose';

interface EntryViewProps {
  entry: Entry;
  /** Whether the reader turned to this one. */
  current?: boolean;
  /** Set at the end of the heading's line. */
  children?: ReactNode;
}

export function EntryView({ entry, current, children }: EntryViewProps): ReactNode {
  return (
    <article className="rules-entry" aria-current={current} tabIndex={current ? -1 : undefined}>
      <header>
        <h4>
          {entry.rule && (
            <span className="rules-number">
              <Marked text={entry.rule} />
            </span>
          )}{' '}
          <span>
            <Marked text={entry.title} />
          </span>
        </h4>
        {children}
      </header>
      <Prose markdown={entry.markdown} />
    </article>
  );
}
