import { summarise, type SummaryOf } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';
import type { BotName } from '../bots/names';
import type { Batch } from './batch';
import { editsOf } from './comparison';
import { figures } from './figures';
import { type Results, resultsOf } from './results';

export type BatchSummary = SummaryOf<Results> & Pick<Batch, 'mode' | 'seed'> & { bots: BotName[] };

export function summaryOf(batch: Batch, tally: Tally): BatchSummary {
  const setting = { mode: batch.mode, seed: batch.seed, bots: batch.bots.map(({ name }) => name) };
  return { ...setting, ...summarise({ figures, resultsOf, editsOf }, batch, tally) };
}
