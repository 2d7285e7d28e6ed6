import { type Ironsprue } from '../../../engine/ironsprue/types';
import type { ReactNode } from 'react';
import { counted } from '../../../saves/words';
import type { Save } from '../../../saves/save';
import { exportGame } from '../table/matches';
import { Step } from '../../../ui/debrief/Section';

export function Sending({ save: { seats, notes, reviews } }: { save: Save<Ironsprue> }): ReactNode {
  if (seats.every(({ kind }) => kind === 'bot')) return null;
  return (
    <Step title="Send it in">
      <div className="spread">
        <p>
          One file holds the match, with {counted(notes.length, 'note')} and {counted(reviews.length, 'review')}.
          Nothing leaves this computer by itself: pass the file to whoever runs the playtest.
        </p>
        <button type="button" className="button primary" onClick={exportGame}>
          Export the file
        </button>
      </div>
    </Step>
  );
}
