import type { ReactNode } from 'react';
import type { Types } from '../../engine/core/rules';
import type { Side } from '../../engine/core/sides';
import { capitalise } from '../../engine/core/text';
import type { Stretch } from '../../sim/report/games';
import { DebriefPage } from './DebriefPage';
import { Notes } from './Notes';
import type { PartGroup } from './PartChoice';
import { Reviews } from './Reviews';
import { Sending } from './Sending';

interface GamesDebriefProps<G> {
  games: readonly G[];
  /** What one of them is called, and what a player names as having decided it. */
  noun: string;
  decider: string;
  nameOf: (side: Side) => string;
  fielded: (game: G) => PartGroup[];
  /** The sections that tell how a game went. */
  children: (game: G) => ReactNode;
}

/** A debrief for each game of the open match, which ends with its reviews and notes. */
export function GamesDebrief<G extends Stretch<Types>>({
  games,
  noun,
  decider,
  nameOf,
  fielded,
  children,
}: GamesDebriefProps<G>): ReactNode {
  const sheet = (game: G | undefined): ReactNode =>
    game ? (
      <>
        {children(game)}
        <Reviews
          game={game.index}
          ended={game.result !== null}
          nameOf={nameOf}
          noun={decider}
          fielded={fielded(game)}
        />
        <Notes span={game.span} last={game === games.at(-1)} />
        <Sending />
      </>
    ) : (
      <p>There is nothing to tell until the first battle has begun.</p>
    );
  return (
    <DebriefPage
      games={games.map(({ index }) => ({ value: index, label: `${capitalise(noun)} ${index + 1}` }))}
      noun={noun}
      ended={games.filter(({ result }) => result).length}
    >
      {(chosen) => sheet(games.find(({ index }) => index === chosen))}
    </DebriefPage>
  );
}
