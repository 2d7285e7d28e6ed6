import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import { askAgain, togglePause } from '../../store/match/bots';
import { useBots, useMatchStore } from '../../store/match/hooks';
import { Button } from '../kit/Button';
import { Splash } from '../kit/Splash';

interface BotAtWorkProps {
  side: Side;
  name: string;
  /** Follows the name, such as "is picking a team". */
  doing: string;
  children?: ReactNode;
}

/** Stands in for a page on which a bot is choosing, and says so if the bot has stopped. */
export function BotAtWork({ side, name, doing, children }: BotAtWorkProps): ReactNode {
  const store = useMatchStore();
  const { failure, paused } = useBots();
  return (
    <Splash side={side}>
      <h1>
        <span>{name}</span> {doing}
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
      {children}
    </Splash>
  );
}
