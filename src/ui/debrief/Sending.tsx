import type { ReactNode } from 'react';
import { counted } from '../../saves/words';
import { useMatch } from '../../store/match/hooks';
import { exportGame } from '../../store/resumeGame';
import { Button } from '../kit/Button';
import { Section } from './Section';

export function Sending(): ReactNode {
  const { seats, notes, reviews } = useMatch(({ match }) => match.save);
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
