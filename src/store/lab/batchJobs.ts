import { proxy, type ProxyMarked } from 'comlink';
import type { SceneOf, Types } from '../../engine/core/rules';
import { writeSave } from '../../saves/save';
import type { BatchOf, Edition } from '../../sim/batch';
import { playGame, recordGame } from '../../sim/playGame';
import type { Finish } from '../../sim/playOut';
import { portionPlayer } from '../../sim/studies/portionPlayer';
import type { Portion } from '../../sim/studies/study';
import { playPairs, type Tally } from '../../sim/tally';
import type { BaseOutcome, Trials } from '../../sim/trials';

export interface BatchJobs<Batch, Row> {
  pairs: (batch: Batch) => ((from: number, to: number) => { tally: Tally; rows: Row[] }) & ProxyMarked;
  portions: (portions: Portion[]) => Tally[];
  saveText: (batch: Batch, game: number, edition: Edition) => string;
}

/** What a game's Lab worker exposes. `rowOf` gives what the list of games keeps of each. */
export const batchJobs = <T extends Types, Batch extends BatchOf<T>, Outcome extends BaseOutcome, Row>(
  trials: Trials<T, Batch, Outcome>,
  rowOf: (outcome: Outcome) => Row,
): BatchJobs<Batch, Row> => ({
  pairs: (batch) =>
    proxy((from: number, to: number) => {
      const rows: Row[] = [];
      const tally = playPairs(trials, batch, from, to, (game, edition) => {
        const outcome = playGame(trials, batch, game, edition);
        rows.push(rowOf(outcome));
        return outcome;
      });
      return { tally, rows };
    }),
  portions: portionPlayer(trials),
  saveText(batch, game, edition) {
    const { save, outcome } = recordGame(trials, batch, game, edition);
    if (!save) throw new Error(outcome.failure ?? 'It never began.');
    return writeSave(save);
  },
});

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
