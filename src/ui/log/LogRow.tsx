import { type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import type { GameEvent } from '../../engine/ironsprue/model/events';
import { hasDice } from '../../games/ironsprue/words/lineDice';
import type { LogEntry } from '../../games/ironsprue/words/log';
import { editNote } from '../../store/notes';
import { RuleLink } from '../kit/RuleLink';
import './line-dice.css';
import { LineDice } from './LineDice';

interface LogRowProps {
  entry: LogEntry;
  /** What the line tells. If dice lie behind it, its words open and close them. */
  event: GameEvent | undefined;
  now?: boolean;
  /** Makes the row's words a way to its moment. */
  onGo?: (entry: LogEntry) => void;
}

export const LogRow = memo(function LogRow({ entry, event, now, onGo }: LogRowProps): ReactNode {
  const [open, setOpen] = useState(false);
  const rolled = event !== undefined && hasDice(event);
  const look = 'place' in entry ? 'note' : `${entry.weight ?? ''} ${entry.side === null ? '' : `side-${entry.side}`}`;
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
    <li className={look} aria-current={now || undefined}>
      {onGo || rolled ? (
        <button
          type="button"
          className="log-words"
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
        <button type="button" className="rule-link" aria-label="Edit the note" onClick={() => editNote(entry.place)}>
          Edit
        </button>
      ) : (
        <RuleLink rule={entry.rule} skipped={!now} />
      )}
      {open && rolled && 'at' in entry && <LineDice at={entry.at} />}
    </li>
  );
});
