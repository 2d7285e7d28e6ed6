import { expose, proxy } from 'comlink';
import { SIDES } from '../../../engine/core/sides';
import type { Scene } from '../../../engine/ironsprue/scene';
import { writeSave } from '../../../saves/save';
import type { Batch, Edition } from '../../../sim/batch';
import { playGame, recordGame } from '../trials/game';
import type { Outcome } from '../trials/outcome';
import { playPairs, type Tally } from '../../../sim/tally';
import { type Chances, winChance } from '../trials/winChance';

/** What the list of games keeps of each. */
export type GameRow = Pick<
  Outcome,
  'game' | 'edition' | 'map' | 'failure' | 'winner' | 'ending' | 'score' | 'rounds'
> & {
  kills: number;
  /** By contender, as places in its roster. */
  teams: number[][];
};

function rowOf({ game, edition, map, failure, winner, ending, score, rounds, mechs }: Outcome): GameRow {
  const kills = mechs.filter(({ destroyed }) => destroyed).length;
  const teams = SIDES.map((side) =>
    mechs.filter(({ contender }) => contender === side).map((mech) => mech.rosterPlace),
  );
  return { game, edition, map, failure, winner, ending, score, rounds, kills, teams };
}

const jobs = {
  pairs: (batch: Batch) =>
    proxy((from: number, to: number): { tally: Tally; rows: GameRow[] } => {
      const rows: GameRow[] = [];
      const tally = playPairs(batch, from, to, (...game) => {
        const outcome = playGame(...game);
        rows.push(rowOf(outcome));
        return outcome;
      });
      return { tally, rows };
    }),
  /** Each game has its own seed, so the sum does not depend on how they are shared out. */
  playOuts: (scene: Scene) =>
    proxy((from: number, to: number): Chances[] =>
      Array.from({ length: to - from }, (_, at) => winChance(scene, 1, `on ${from + at}`)),
    ),
  saveText(batch: Batch, game: number, edition: Edition): string {
    const { save, outcome } = recordGame(batch, game, edition);
    if (!save) throw new Error(outcome.failure ?? 'It never began.');
    return writeSave(save);
  },
};

export type Jobs = typeof jobs;

expose(jobs);
