import type { Types } from '../../engine/core/rules';
import { capitalise } from '../../engine/core/text';
import type { Account } from '../../sim/account';
import { type BatchOf, botsDiffer, editionsOf, namesOfContenders, packNames, packOf } from '../../sim/batch';
import { figuresIn, groupsIn, measurementOf } from '../../sim/figures';
import type { Tally } from '../../sim/tally';
import type { BaseSummary, Trials } from '../../sim/trials';
import type { Verdict } from '../../sim/verdict';

/** How a game speaks of its batches. */
export interface BatchWords<Batch extends BatchOf, Summary extends BaseSummary> {
  trials: Pick<Trials<Types, Batch, never, Summary>, 'game' | 'batchSchema' | 'figures' | 'summary' | 'text'>;
  /** What is played, such as "Duels of ready-made squads". The bots and packs are named beside it. */
  playedIn: (batch: Batch) => string;
  /** Null until a game has been finished. */
  verdictOf: (run: { batch: Batch; tally: Tally; summary: Summary }) => Verdict | null;
}

/** Names the rosters of a batch, where `usual` stands in for one that it lacks. */
export const rostersText = (rosters: readonly ({ name: string } | null)[], usual: string): string =>
  rosters.some(Boolean) ? rosters.map((roster) => roster?.name ?? usual).join(' against ') : usual;

/** With two packs, the figures are those under the second. */
export function batchAccount<Batch extends BatchOf, Summary extends BaseSummary>(
  { trials, playedIn, verdictOf }: BatchWords<Batch, Summary>,
  batch: Batch,
  tally: Tally,
): Account {
  const summary = trials.summary(batch, tally);
  const [edition, [before, after]] = [batch.against ? (1 as const) : (0 as const), packNames(batch)];
  const bots = botsDiffer(batch) ? namesOfContenders(batch).join(' against ') : `by ${capitalise(batch.bots[0].name)}`;
  return {
    asked: `${playedIn(batch)}, ${bots}${batch.against ? `, from ${before} to ${after}` : ''}`,
    seed: batch.seed,
    packs: editionsOf(batch).map((each) => packOf(batch, each)),
    headline: verdictOf({ batch, tally, summary })?.headline ?? 'No game was finished',
    text: trials.text(batch, summary),
    figures: figuresIn(groupsIn(trials.figures, batch, edition)).flatMap((figure) => {
      const [{ id, name, kind }, { value, low, high }] = [figure, measurementOf(figure, tally, edition)];
      return value === null ? [] : { id, name, kind, value, low, high };
    }),
  };
}
