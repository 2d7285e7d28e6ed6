import { summarise, type SummaryOf } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';
import type { BotName } from '../bots/names';
import { type Batch, crewsIn } from './batch';
import { editsOf } from './comparison';
import { figures } from './figures';
import { type Results, resultsOf } from './results';

export interface BatchSummary extends SummaryOf<Results>, Pick<Batch, 'mode' | 'seed' | 'level' | 'crews'> {
  bots: [BotName, BotName];
}

export function summaryOf(batch: Batch, tally: Tally): BatchSummary {
  const { mode, seed, level, bots, pack } = batch;
  return {
    mode,
    seed,
    bots: [bots[0].name, bots[1].name],
    level,
    crews: crewsIn(batch, pack),
    ...summarise({ figures, resultsOf, editsOf }, batch, tally),
  };
}
