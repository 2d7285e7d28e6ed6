import type { z } from 'zod';
import { sum } from '../../engine/core/sum';
import type { BatchOf } from '../batch';
import { type Asked, pairsOf, type ShardPlace } from '../shard';
import { addTally, emptyTally, type Tally } from '../tally';
import { gamesOf, type Portion, type Study } from './study';

/** A study whose batches are all known before a game is played, so that it can be split into shards. */
export interface FixedPlan<Question extends Asked, Findings> extends Pick<
  Study<Question, Findings>,
  'kind' | 'account'
> {
  questionSchema: z.ZodType<Question>;
  batches(question: Question): BatchOf[];
  /** Drops what the findings never read, to keep memory and shards small. */
  trim?(tally: Tally): Tally;
  /** From a tally for each batch, of any part of its games. `--json` prints them as they are. */
  findings(question: Question, tallies: readonly Tally[]): Findings;
  csv(question: Question, findings: Findings): string;
}

export type FixedStudy<Question extends Asked = Asked, Findings = object> = FixedPlan<Question, Findings> &
  Study<Question, Findings>;

const WHOLE = { index: 1, count: 1 };
/** Over all the batches: enough to keep the workers busy. */
const FEWEST_PAIRS_A_ROUND = 16;
/** Cancelling loses the round in play, so a round is at most about this share of what has been played. */
const ROUND_SHARE = 1 / 8;

/** One shard's tallies. The batches are played in rounds, a few games of each, so that all are usable at any time. */
export function talliesOf<Question extends Asked, Findings>(
  plan: FixedPlan<Question, Findings>,
  place: ShardPlace = WHOLE,
): Study<Question, Tally[]> {
  const portionsOf = (question: Question): Portion[] =>
    plan.batches(question).map((batch) => ({ batch, pairs: pairsOf(batch, place) }));
  return {
    kind: plan.kind,
    gamesIn: (question) => sum(portionsOf(question).map(gamesOf)),
    account: (question, tallies) => plan.account(question, tallies && plan.findings(question, tallies)),
    async run(question, { play, report }) {
      const portions = portionsOf(question);
      const tallies = portions.map(emptyTally);
      const longest = Math.max(...portions.map(({ pairs: [from, to] }) => to - from));
      for (let done = 0; done < longest;) {
        const next = done + Math.ceil(Math.max(FEWEST_PAIRS_A_ROUND / portions.length, done * ROUND_SHARE));
        const round = portions.map(({ batch, pairs: [from, to] }): Portion => ({
          batch,
          pairs: [Math.min(from + done, to), Math.min(from + next, to)],
        }));
        const played = await play(round);
        played.forEach((tally, at) => addTally(tallies[at] ?? emptyTally(), plan.trim?.(tally) ?? tally));
        report(tallies);
        done = next;
      }
      return tallies;
    },
  };
}

export function fixedStudy<Question extends Asked, Findings>(
  plan: FixedPlan<Question, Findings>,
): FixedStudy<Question, Findings> {
  const whole = talliesOf(plan);
  return {
    ...plan,
    gamesIn: (question) => whole.gamesIn(question),
    async run(question, { play, report }) {
      const tallies = await whole.run(question, { play, report: (soFar) => report(plan.findings(question, soFar)) });
      return plan.findings(question, tallies);
    },
  };
}
