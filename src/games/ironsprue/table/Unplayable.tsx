import type { ReactNode } from 'react';
import { exportGame } from './matches';
import { takeBack, useCanUndo } from '../../../store/match';
import { openReplay } from '../../../store/replay';
import { goTo } from '../../../store/screen';

/** Stands where a result would. `fielded` says whether there is a game on the board to look back at. */
export function Unplayable({ obstacle, fielded }: { obstacle: string; fielded: boolean }): ReactNode {
  const canUndo = useCanUndo();
  return (
    <section className="result" aria-label="This game cannot be played on">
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
            <button type="button" className="button primary" onClick={() => openReplay(Infinity)}>
              Replay
            </button>
            <button type="button" className="button" onClick={() => goTo('debrief')}>
              Debrief
            </button>
          </>
        )}
        {canUndo && (
          <button type="button" className="button" onClick={takeBack}>
            Undo
          </button>
        )}
        <button type="button" className="button" onClick={exportGame}>
          Export
        </button>
        <a className="button" href="#/">
          Home
        </a>
      </div>
    </section>
  );
}
