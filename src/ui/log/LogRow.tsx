import clsx from 'clsx';
import { type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { useMatchStore } from '../../store/match/hooks';
import { editNote } from '../../store/match/notes';
import { RuleLink, SmallLink } from '../kit/RuleLink';
import { LineDice } from './LineDice';
import type { LogEntry } from '../../saves/log';
import styles from './log-row.module.css';

interface LogRowProps {
  entry: LogEntry;
  now?: boolean;
  /** Makes the row's words a way to its moment. */
  onGo?: (entry: LogEntry) => void;
}

/** If dice lie behind a line, its words open and close them. */
export const LogRow = memo(function LogRow({ entry, now, onGo }: LogRowProps): ReactNode {
  const store = useMatchStore();
  const [open, setOpen] = useState(false);
  const rolled = 'rolled' in entry && entry.rolled;
  const look =
    'rule' in entry ? [entry.weight && styles[entry.weight], entry.side !== null && `side-${entry.side}`] : styles.note;
  // A score keeps to one line.
  const text = entry.text.replaceAll(' : ', '\u00a0:\u00a0');
  const press = (): void => {
    setOpen(!open);
    onGo?.(entry);
  };
  // Or Enter would confirm the plan in hand.
  const keepEnter = (key: KeyboardEvent): void => {
    if (key.key === 'Enter') key.stopPropagation();
  };
  return (
    <li className={clsx(styles.line, look, onGo && styles.link)} aria-current={now || undefined}>
      {onGo || rolled ? (
        <button
          type="button"
          className={styles.words}
          tabIndex={now ? 0 : -1}
          aria-expanded={rolled ? open : undefined}
          onClick={press}
          onKeyDown={keepEnter}
        >
          {text}
        </button>
      ) : (
        <span>{text}</span>
      )}
      {'place' in entry ? (
        <SmallLink aria-label="Edit the note" onClick={() => editNote(store, entry.place)}>
          Edit
        </SmallLink>
      ) : (
        'rule' in entry && <RuleLink rule={entry.rule} skipped={!now} />
      )}
      {open && rolled && <LineDice at={entry.at} />}
    </li>
  );
});
