import { type BalanceAim, balanceAims } from './aims';
import { type BatchOf, type Edition, packOf } from './batch';
import { changesIn, type Comparison, comparisonOf, type Edits } from './changes';
import { aimingOf, type FigureRow, figureRows, type Figures, figuresIn, groupsIn } from './figures';
import { type Headline, headlineOf } from './headline';
import type { Standing, Totals } from './standings';
import type { FailedGame, Tally } from './tally';

/** What every game's results hold, under one pack. */
export interface BaseResults extends Totals {
  /** Who is ahead, in a sentence. */
  verdict: string;
  contenders: [Standing, Standing];
}

/** A game's results, with every figure and the aims. */
export type Judged<Results = BaseResults> = Results & { aims: BalanceAim[]; figures: FigureRow[] };

/** The results under the first pack, and beside them those under the second and what changed. */
export type SummaryOf<Results = BaseResults> = Judged<Results> & {
  /** The pinned figure, if there is one and these games have measured it. */
  headline: Headline | null;
  failures: FailedGame[];
  against: Judged<Results> | null;
  comparison: Comparison | null;
};

/** A game's part in a summary. */
interface Summing<Batch extends BatchOf, Results> {
  figures: Figures<Batch>;
  resultsOf: (batch: Batch, tally: Tally, edition: Edition) => Results;
  editsOf: (batch: Batch, after: Batch['pack']) => Edits;
}

export function summarise<Batch extends BatchOf, Results>(
  { figures, resultsOf, editsOf }: Summing<Batch, Results>,
  batch: Batch,
  tally: Tally,
): SummaryOf<Results> {
  const judged = (edition: Edition): Judged<Results> => ({
    ...resultsOf(batch, tally, edition),
    aims: balanceAims(figures, batch, tally, edition),
    figures: figureRows(groupsIn(figures, batch, edition), tally, edition),
  });
  const [first, against] = [judged(0), batch.against ? judged(1) : null];
  const changes = against ? changesIn(tally, figuresIn(groupsIn(figures, batch))) : [];
  return {
    headline: headlineOf(aimingOf(batch).headline, first, against, changes),
    ...first,
    failures: tally.failures.map(({ game, edition, message }) => ({ game, edition, message })),
    against,
    comparison: against && comparisonOf(batch, changes, editsOf(batch, packOf(batch, 1))),
  };
}
