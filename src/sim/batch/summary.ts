import type { BotName } from '../../bots/names';
import type { Batch } from './batch';
import { type Comparison, comparisonOf } from './comparison';
import { type Results, resultsOf } from './results';
import type { Failure, Tally } from './tally';

/** What `sim --json` prints: the results under the batch's first pack, and beside them those under its second. */
export interface Summary extends Results {
  seed: string;
  bots: [BotName, BotName];
  /** The first few. `failed` counts them all. */
  failures: Failure[];
  against: Results | null;
  comparison: Comparison | null;
}

/** A tally of any part of the batch will do, even an empty one, so results can be shown as they come. */
export function summaryOf(batch: Batch, tally: Tally): Summary {
  return {
    seed: batch.seed,
    bots: [batch.bots[0].name, batch.bots[1].name],
    ...resultsOf(batch, tally, 0),
    failures: tally.failures.map(({ game, edition, message }) => ({ game, edition, message })),
    against: batch.against ? resultsOf(batch, tally, 1) : null,
    comparison: batch.against ? comparisonOf(batch, tally) : null,
  };
}
