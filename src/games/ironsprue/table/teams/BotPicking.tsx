import type { ReactNode } from 'react';
import type { Side } from '../../../../engine/core/sides';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { sideName } from '../../words/names';
import { askAgain, togglePause, useBots } from '../../../../store/bots/play';
import { Corner } from './Corner';
import './hand-over.css';

/** Stands in for the team picker while a bot makes its secret pick. */
export function BotPicking({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const { failure, paused } = useBots();
  return (
    <main className={`hand-over side-${side}`}>
      <h1>
        <span>{sideName(scene.state, side)}</span> is picking a team
      </h1>
      {failure !== null && (
        <p className="lead" role="alert">
          The bot has stopped. {failure} The game is kept.
        </p>
      )}
      {(failure !== null || paused) && (
        <button type="button" className="button primary" onClick={paused ? togglePause : askAgain}>
          {paused ? 'Resume' : 'Try again'}
        </button>
      )}
      <Corner scene={scene} />
    </main>
  );
}
