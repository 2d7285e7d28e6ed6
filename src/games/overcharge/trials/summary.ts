import { type BalanceAim, balanceAims } from '../../../sim/aims';
import type { Edition } from '../../../sim/batch';
import { summarise, type SummaryOf } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';
import type { BotName } from '../bots/names';
import type { Batch } from './batch';
import { type Comparison, comparisonOf } from './comparison';
import { figures } from './figures';
import { type Results, resultsOf } from './results';

export type JudgedResults = Results & { aims: BalanceAim[] };

export type BatchSummary = SummaryOf<JudgedResults, Comparison> & Pick<Batch, 'mode' | 'seed'> & { bots: BotName[] };

export function summaryOf(batch: Batch, tally: Tally): BatchSummary {
  function judge(edition: Edition): JudgedResults {
    const results = resultsOf(batch, tally, edition);
    return { ...results, aims: balanceAims(figures, batch, tally, edition) };
  }
  const setting = { mode: batch.mode, seed: batch.seed, bots: batch.bots.map(({ name }) => name) };
  return { ...setting, ...summarise(batch, tally, judge, () => comparisonOf(batch, tally)) };
}
