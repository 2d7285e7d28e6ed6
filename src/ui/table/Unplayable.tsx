import type { ReactNode } from 'react';
import { canUndo } from '../../saves/undo';
import { takeBack } from '../../store/match/commands';
import { useMatch, useMatchStore } from '../../store/match/hooks';
import { openReplay } from '../../store/matchScreens';
import { exportGame } from '../../store/resumeGame';
import { addressOf, goTo } from '../../store/screen';
import { Button, ButtonLink } from '../kit/Button';
import { ResultCard } from './ResultCard';

/** Stands where a result would. `fielded` says whether there is a game on the board to look back at. */
export function Unplayable({ obstacle, fielded }: { obstacle: string; fielded: boolean }): ReactNode {
  const store = useMatchStore();
  const undoable = useMatch(({ match }) => canUndo(match));
  return (
    <ResultCard aria-label="This game cannot be played on">
      <div role="alert">
        <h2>This game cannot be played on</h2>
        <p>{obstacle}</p>
      </div>
      <p className="muted">
        All that was played is kept.{fielded && ' In the replay you can play on from an earlier moment.'}
      </p>
      <div className="row">
        {fielded && (
          <>
            <Button primary onClick={() => openReplay(Infinity)}>
              Replay
            </Button>
            <Button onClick={() => goTo('debrief')}>Debrief</Button>
          </>
        )}
        {undoable && <Button onClick={() => takeBack(store)}>Undo</Button>}
        <Button onClick={exportGame}>Export</Button>
        <ButtonLink href={addressOf('home')}>Home</ButtonLink>
      </div>
    </ResultCard>
  );
}
