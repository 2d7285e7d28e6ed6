import type { BalanceAim } from './aims';
import type { BatchOf, Edition } from './batch';
import type { ComparisonOf } from './changes';
import type { Standing, Totals } from './standings';
import type { FailedGame, Tally } from './tally';

/** What every game's results hold, under one pack. */
export interface BaseResults extends Totals {
  /** Who is ahead, in a sentence. */
  verdict: string;
  contenders: [Standing, Standing];
  aims: BalanceAim[];
}

/** The results under the first pack, and beside them those under the second and what changed. */
export type SummaryOf<Results = BaseResults, Comparison = ComparisonOf> = Results & {
  failures: FailedGame[];
  against: Results | null;
  comparison: Comparison | null;
};

export const summarise = <Results, Comparison>(
  { against }: BatchOf,
  tally: Tally,
  resultsOf: (edition: Edition) => Results,
  compare: () => Comparison,
): SummaryOf<Results, Comparison> => ({
  ...resultsOf(0),
  failures: tally.failures.map(({ game, edition, message }) => ({ game, edition, message })),
  against: against ? resultsOf(1) : null,
  comparison: against ? compare() : null,
});
