import type { BalanceAim } from '../../../sim/aims';
import type { Edition } from '../../../sim/batch';
import { summarise, type SummaryOf } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';
import type { BotName } from '../bots/names';
import { balanceAims } from './aims';
import type { Batch } from './batch';
import { type Comparison, comparisonOf } from './comparison';
import { type Results, resultsOf } from './results';

export type JudgedResults = Results & { aims: BalanceAim[] };

export type BatchSummary = SummaryOf<JudgedResults, Comparison> & Pick<Batch, 'mode' | 'seed'> & { bots: BotName[] };

export function summaryOf(batch: Batch, tally: Tally): BatchSummary {
  function judge(edition: Edition): JudgedResults {
    const results = resultsOf(batch, tally, edition);
    return { ...results, aims: balanceAims(batch, results) };
  }
  const setting = { mode: batch.mode, seed: batch.seed, bots: batch.bots.map(({ name }) => name) };
  return { ...setting, ...summarise(batch, tally, judge, () => comparisonOf(batch, tally)) };
}
