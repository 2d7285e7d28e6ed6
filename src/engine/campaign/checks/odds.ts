import { conditionChances } from '../../core/chances';
import { sum } from '../../core/sum';
import type { Numbers } from '../pack/numbers';
import type { Stakes } from '../pack/terms';
import type { Odds } from '../types';

/** N1, N2. The chance of this total or more. `dice` is Accuracy less Difficulty. */
export const chanceOfTotal = (least: number, bonus: number, dice: number): number =>
  sum(
    conditionChances(dice).map(
      ({ result, chance }) => (chance * Math.min(20, Math.max(0, 21 - (least - bonus - result)))) / 20,
    ),
  );

/** N4. The totals that succeed, and that escape the consequence. */
export const thresholds = ({ target, high }: Numbers['check'], stakes: Stakes): { success: number; clean: number } => ({
  success: stakes === 'heroic' ? high : target,
  clean: stakes === 'normal' ? target : Math.max(high, stakes === 'risky' ? target : 0),
});

const bounded = (chance: number): number => Math.min(1, Math.max(0, chance));

/** One check, not pushed. */
export function checkOdds(numbers: Numbers['check'], bonus: number, dice: number, stakes: Stakes): Odds {
  const { success, clean } = thresholds(numbers, stakes);
  return {
    success: bounded(chanceOfTotal(success, bonus, dice)),
    consequence: bounded(1 - chanceOfTotal(clean, bonus, dice)),
  };
}

/** The chance of each number of successes from 0, among these tries. */
const successCounts = (chances: readonly number[]): number[] =>
  chances.reduce(
    (counts, chance) => [...counts, 0].map((own, wins) => own * (1 - chance) + (counts[wins - 1] ?? 0) * chance),
    [1],
  );

/** N8. */
export const roundChance = (rollers: readonly Odds[]): number =>
  sum(
    successCounts(rollers.map(({ success }) => success)).map(
      (chance, wins) => (chance * (Math.sign(2 * wins - rollers.length) + 1)) / 2,
    ),
  );

/**
 * N8. A challenge in which `needed` of the `rounds` to come must be won. A Risky one goes clean only if every roll does,
 * and `clean` says whether all have so far.
 */
export function challengeOdds(
  rounds: readonly (readonly Odds[])[],
  needed: number,
  stakes: Stakes,
  clean: boolean,
): Odds {
  const success = bounded(sum(successCounts(rounds.map(roundChance)).slice(needed)));
  if (stakes !== 'risky') return { success, consequence: 1 - success };
  const rolls = rounds.slice(0, needed).flat();
  return { success, consequence: 1 - rolls.reduce((all, { consequence }) => all * (1 - consequence), Number(clean)) };
}
