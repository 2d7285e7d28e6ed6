import { type BalanceAim, balanceAims } from '../../../sim/aims';
import type { Edition } from '../../../sim/batch';
import { summarise, type SummaryOf } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';
import type { BotName } from '../bots/names';
import { type Batch, crewsIn } from './batch';
import { type Comparison, comparisonOf } from './comparison';
import { figures } from './figures';
import { type Results, resultsOf } from './results';

export interface JudgedResults extends Results {
  aims: BalanceAim[];
}

export interface BatchSummary
  extends SummaryOf<JudgedResults, Comparison>, Pick<Batch, 'mode' | 'seed' | 'level' | 'crews'> {
  bots: [BotName, BotName];
}

export function summaryOf(batch: Batch, tally: Tally): BatchSummary {
  const { mode, seed, level, bots } = batch;
  const judge = (edition: Edition): JudgedResults => {
    const results = resultsOf(batch, tally, edition);
    return { ...results, aims: balanceAims(figures, batch, tally, edition) };
  };
  return {
    mode,
    seed,
    bots: [bots[0].name, bots[1].name],
    level,
    crews: crewsIn(batch, batch.pack),
    ...summarise(batch, tally, judge, () => comparisonOf(batch, tally)),
  };
}
