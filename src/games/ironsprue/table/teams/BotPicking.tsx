import type { ReactNode } from 'react';
import type { Side } from '../../../../engine/core/sides';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { askAgain, togglePause } from '../../../../store/match/bots';
import { useBots, useMatchStore } from '../../../../store/match/hooks';
import { Button } from '../../../../ui/kit/Button';
import { Splash } from '../../../../ui/kit/Splash';
import { sideName } from '../../words/names';
import { MenuCorner } from './MenuCorner';

/** Stands in for the team picker while a bot makes its secret pick. */
export function BotPicking({ scene, side }: { scene: Scene; side: Side }): ReactNode {
  const store = useMatchStore();
  const { failure, paused } = useBots();
  return (
    <Splash side={side}>
      <h1>
        <span>{sideName(scene.state, side)}</span> is picking a team
      </h1>
      {failure !== null && (
        <p className="lead" role="alert">
          The bot has stopped. {failure} The game is kept.
        </p>
      )}
      {(failure !== null || paused) && (
        <Button primary onClick={() => (paused ? togglePause(store) : askAgain(store))}>
          {paused ? 'Resume' : 'Try again'}
        </Button>
      )}
      <MenuCorner scene={scene} />
    </Splash>
  );
}
