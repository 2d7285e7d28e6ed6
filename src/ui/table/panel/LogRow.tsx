import { memo, type ReactNode } from 'react';
import type { LogEntry } from '../../../report/log';
import { editNote } from '../../../store/notes';
import { RuleLink } from '../../kit/RuleLink';

interface LogRowProps {
  entry: LogEntry;
  now?: boolean;
  /** Makes the row's words a way to its moment. */
  onGo?: (entry: LogEntry) => void;
}

export const LogRow = memo(function LogRow({ entry, now, onGo }: LogRowProps): ReactNode {
  const look = 'place' in entry ? 'note' : `${entry.weight ?? ''} ${entry.side === null ? '' : `side-${entry.side}`}`;
  // A score keeps to one line.
  const text = entry.text.replaceAll(' : ', '\u00a0:\u00a0');
  return (
    <li className={look} aria-current={now || undefined}>
      {onGo ? (
        <button type="button" className="log-words" tabIndex={now ? 0 : -1} onClick={() => onGo(entry)}>
          {text}
        </button>
      ) : (
        <span>{text}</span>
      )}
      {'place' in entry ? (
        <button type="button" className="rule-link" aria-label="Edit the note" onClick={() => editNote(entry.place)}>
          Edit
        </button>
      ) : (
        <RuleLink rule={entry.rule} skipped={!now} />
      )}
    </li>
  );
});
