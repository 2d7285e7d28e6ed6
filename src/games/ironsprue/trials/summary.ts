import { summarise, type SummaryOf } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';
import { type BotName, DEFAULT_BUDGET } from '../bots/names';
import type { Batch } from './batch';
import { editsOf } from './comparison';
import { figures } from './figures';
import { type Results, resultsOf } from './results';

export interface BatchSummary extends SummaryOf<Results> {
  seed: string;
  bots: [BotName, BotName];
  /** For each `ace`, and null for any other bot. */
  budgets: (number | null)[];
  teams: Batch['teams'];
}

export const summaryOf = (batch: Batch, tally: Tally): BatchSummary => ({
  seed: batch.seed,
  bots: [batch.bots[0].name, batch.bots[1].name],
  budgets: batch.bots.map(({ name, budget = DEFAULT_BUDGET }) => (name === 'ace' ? budget : null)),
  teams: batch.teams,
  ...summarise({ figures, resultsOf, editsOf }, batch, tally),
});
