import type { ReactNode } from 'react';
import type { Note } from '../../../saves/save';
import { beginNoteAt } from '../../../store/notes';
import { openReplay } from '../../../store/replay';
import { Step } from '../../../ui/debrief/Section';

/** `end` is the game's last moment, where a note on the whole of it goes. */
export function Notes({ notes, end }: { notes: readonly Note[]; end: number }): ReactNode {
  return (
    <Step title="Notes" hint="One can be pinned to any moment in the replay.">
      <ul className="plain-list debrief-notes">
        {notes
          .toSorted((a, b) => a.at - b.at)
          .map(({ at, text }, index) => (
            <li key={index} className="debrief-card">
              <p>{text}</p>
              <button type="button" className="button" onClick={() => openReplay(at)}>
                Go to its moment
              </button>
            </li>
          ))}
        <li>
          <button type="button" className="button" onClick={() => beginNoteAt(end)}>
            Add a note on the whole game
          </button>
        </li>
      </ul>
    </Step>
  );
}
