import { type BotName, DEFAULT_BUDGET } from '../bots/names';
import { type BalanceAim, balanceAims } from './aims';
import type { Batch } from '../../../sim/batch';
import { type Comparison, comparisonOf } from './comparison';
import { type Results, resultsOf } from './results';
import type { Failure, Tally } from '../../../sim/tally';

/** What `sim --json` prints: the results under the batch's first pack, and beside them those under its second. */
export interface Summary extends Results {
  seed: string;
  bots: [BotName, BotName];
  /** For each `ace`, and null for any other bot. */
  budgets: (number | null)[];
  teams: Batch['teams'];
  /** The balance aims, under the first pack. */
  aims: BalanceAim[];
  /** The first few. `failed` counts them all. */
  failures: Failure[];
  against: (Results & { aims: BalanceAim[] }) | null;
  comparison: Comparison | null;
}

/** A tally of any part of the batch will do, even an empty one, so results can be shown as they come. */
export function summaryOf(batch: Batch, tally: Tally): Summary {
  const results = resultsOf(batch, tally, 0);
  const against = batch.against && resultsOf(batch, tally, 1);
  return {
    seed: batch.seed,
    bots: [batch.bots[0].name, batch.bots[1].name],
    budgets: batch.bots.map(({ name, budget = DEFAULT_BUDGET }) => (name === 'ace' ? budget : null)),
    teams: batch.teams,
    ...results,
    aims: balanceAims(batch, results),
    failures: tally.failures.map(({ game, edition, message }) => ({ game, edition, message })),
    against: against ? { ...against, aims: balanceAims(batch, against) } : null,
    comparison: batch.against ? comparisonOf(batch, tally) : null,
  };
}
