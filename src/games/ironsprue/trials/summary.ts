import { type BotName, DEFAULT_BUDGET } from '../bots/names';
import type { BalanceAim } from '../../../sim/aims';
import { balanceAims } from './aims';
import type { Batch } from './batch';
import { type Comparison, comparisonOf } from './comparison';
import { type Results, resultsOf } from './results';
import { summarise, type SummaryOf } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';

export interface JudgedResults extends Results {
  aims: BalanceAim[];
}

export interface BatchSummary extends SummaryOf<JudgedResults, Comparison> {
  seed: string;
  bots: [BotName, BotName];
  /** For each `ace`, and null for any other bot. */
  budgets: (number | null)[];
  teams: Batch['teams'];
}

export function summaryOf(batch: Batch, tally: Tally): BatchSummary {
  const judge = (results: Results): JudgedResults => ({ ...results, aims: balanceAims(batch, results) });
  return {
    seed: batch.seed,
    bots: [batch.bots[0].name, batch.bots[1].name],
    budgets: batch.bots.map(({ name, budget = DEFAULT_BUDGET }) => (name === 'ace' ? budget : null)),
    teams: batch.teams,
    ...summarise(
      batch,
      tally,
      (edition) => judge(resultsOf(batch, tally, edition)),
      () => comparisonOf(batch, tally),
    ),
  };
}
