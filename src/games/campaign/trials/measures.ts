import { packOf } from '../../../sim/batch';
import { countContest } from '../../../sim/counting';
import { type Counter, keyOf } from '../../../sim/tally';
import type { Batch } from './batch';
import { PER_GAME_NAMES } from './figures';
import type { GameOutcome } from './outcome';
import { subjectsIn } from './subjects';

export function measure(batch: Batch, outcome: GameOutcome, counter: Counter): void {
  const { add } = counter;
  const pack = packOf(batch, outcome.edition);
  const { endings, scenes } = subjectsIn(pack, batch);
  for (const { id } of endings) add(keyOf('endings', id), outcome.ending === id);
  for (const { id } of scenes) add(keyOf('scenes', id), outcome.scenes.includes(id));
  for (const { id } of pack.reserves) add(keyOf('reserves', id), outcome.reserves.includes(id));
  for (const { id, won } of outcome.missions) countContest(counter, 'missions', id, won);
  for (const { id, won } of outcome.battles) {
    countContest(counter, 'battles', id, won);
    add(keyOf('overall', 'battles'), won);
  }
  add(keyOf('overall', 'checks'), outcome.passed, outcome.checks);
  add(keyOf('overall', 'deaths'), outcome.deaths > 0);
  const totals = { ...outcome, scenes: outcome.scenes.length, battles: outcome.battles.length };
  for (const figure of Object.keys(PER_GAME_NAMES) as (keyof typeof PER_GAME_NAMES)[])
    add(keyOf('perGame', figure), totals[figure]);
}
