import type { ReactNode } from 'react';
import type { Note } from '../../saves/save';
import { openReplay } from '../../store/replay';
import { Step } from './Step';

export function Notes({ notes }: { notes: readonly Note[] }): ReactNode {
  return (
    <Step title="Notes">
      {notes.length === 0 && <p>This game has no notes. One can be pinned to any moment in the replay.</p>}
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
      </ul>
    </Step>
  );
}
