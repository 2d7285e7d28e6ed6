import { type Ironsprue } from '../../../engine/ironsprue/types';
import type { ReactNode } from 'react';
import type { Save } from '../../../saves/save';
import { counted } from '../../../saves/words';
import { Section } from '../../../ui/debrief/Section';
import { Button } from '../../../ui/kit/Button';
import { exportGame } from '../../../store/resumeGame';

export function Sending({ save: { seats, notes, reviews } }: { save: Save<Ironsprue> }): ReactNode {
  if (seats.every(({ kind }) => kind === 'bot')) return null;
  return (
    <Section title="Send it in">
      <div className="spread">
        <p>
          One file holds the match, with {counted(notes.length, 'note')} and {counted(reviews.length, 'review')}.
          Nothing leaves this computer by itself: pass the file to whoever runs the playtest.
        </p>
        <Button primary onClick={exportGame}>
          Export the file
        </Button>
      </div>
    </Section>
  );
}
