import { type BotName, DEFAULT_BUDGET } from '../bots/names';
import { type BalanceAim, balanceAims } from '../../../sim/aims';
import type { Edition } from '../../../sim/batch';
import type { Batch } from './batch';
import { type Comparison, comparisonOf } from './comparison';
import { figures } from './figures';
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
  const judge = (edition: Edition): JudgedResults => ({
    ...resultsOf(batch, tally, edition),
    aims: balanceAims(figures, batch, tally, edition),
  });
  return {
    seed: batch.seed,
    bots: [batch.bots[0].name, batch.bots[1].name],
    budgets: batch.bots.map(({ name, budget = DEFAULT_BUDGET }) => (name === 'ace' ? budget : null)),
    teams: batch.teams,
    ...summarise(batch, tally, judge, () => comparisonOf(batch, tally)),
  };
}
