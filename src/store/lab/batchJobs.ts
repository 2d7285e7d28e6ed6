import { proxy, type ProxyMarked } from 'comlink';
import type { SceneOf, Types } from '../../engine/core/rules';
import { writeSave } from '../../saves/save';
import type { BatchOf, Edition } from '../../sim/batch';
import { playGame, recordGame } from '../../sim/playGame';
import type { Finish } from '../../sim/playOut';
import { packInterner } from '../../sim/studies/portionPlayer';
import type { Portion } from '../../sim/studies/study';
import { playPairs, type Tally } from '../../sim/tally';
import type { BaseOutcome, Trials } from '../../sim/trials';
import { type Chunks, type Recalled, recalling } from './cache/recall';

export interface Played<Row> extends Recalled {
  tally: Tally;
  rows: Row[];
}

export interface BatchJobs<Batch, Row> {
  portions: (portions: (Portion<Batch> & { known: Chunks })[]) => Played<Row>[];
  saveText: (batch: Batch, game: number, edition: Edition) => string;
}

/** What a game's Lab worker exposes. `rowOf` gives what the list of games keeps of each. */
export function batchJobs<T extends Types, Batch extends BatchOf<T>, Outcome extends BaseOutcome, Row>(
  trials: Trials<T, Batch, Outcome>,
  rowOf: (outcome: Outcome) => Row,
): BatchJobs<Batch, Row> {
  const intern = packInterner();
  return {
    portions: (portions) =>
      portions.map(({ pairs, known, ...portion }) => {
        const [batch, rows] = [intern(portion.batch), new Array<Row>()];
        const { play, recalled } = recalling(known, (game, edition) => playGame(trials, batch, game, edition));
        const tally = playPairs(trials, batch, ...pairs, (game, edition) => {
          const outcome = play(game, edition);
          rows.push(rowOf(outcome));
          return outcome;
        });
        return { tally, rows, ...recalled() };
      }),
    saveText(batch, game, edition) {
      const { save, outcome } = recordGame(trials, batch, game, edition);
      if (!save) throw new Error(outcome.failure ?? 'It never began.');
      return writeSave(save);
    },
  };
}

export interface PlayOutJobs<T extends Types> {
  playOuts: (scene: SceneOf<T>) => ((from: number, to: number) => Finish[]) & ProxyMarked;
}

/** For "Who wins from here?". Each game has its own seed, so the sum does not depend on how they are shared out. */
export const playOutJobs = <T extends Types>(playOn: (scene: SceneOf<T>, seed: string) => Finish): PlayOutJobs<T> => ({
  playOuts: (scene) =>
    proxy((from: number, to: number) =>
      Array.from({ length: to - from }, (_, at) => playOn(scene, `on ${from + at}/1`)),
    ),
});
