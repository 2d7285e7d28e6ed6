import type { Check } from '../model/terms';
import { isStunned, type Unit } from '../model/unit';
import type { Pack } from '../pack/pack';
import type { Play } from '../scene';

/** O3. What is added to a d6, and the total needed. */
export type Test = Pick<Check, 'bonus' | 'needed'>;

export const engineeringCheck = (pack: Pack, unit: Unit): Test => ({
  bonus: unit.spec.engineering,
  needed: pack.numbers.checks.needed,
});

/** O3, O20, O29. Null against the Stunned, where it succeeds with no roll. */
export function processingContest(pack: Pack, aggressor: Unit, other: Unit): Test | null {
  const { contestEdge, contestNeeded } = pack.numbers.checks;
  const edge = Math.sign(aggressor.spec.processing - other.spec.processing) * contestEdge;
  return isStunned(other) ? null : { bonus: edge || 0, needed: contestNeeded };
}

export const chanceToPass = (test: Test | null): number =>
  test ? Math.min(6, Math.max(0, 7 - test.needed + test.bonus)) / 6 : 1;

export function rollCheck(play: Play, test: Test): Check {
  const face = play.dice.roll(6, 'check');
  return { face, ...test, passed: face + test.bonus >= test.needed };
}
