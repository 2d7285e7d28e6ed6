import type { Dice } from '../engine/core/dice';

/** The first of those with the highest score. */
export function bestOf<T>(options: Iterable<T>, score: (option: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const option of options) {
    const value = score(option);
    if (value > highest) [best, highest] = [option, value];
  }
  return best;
}

const GRAIN = 1000;

/** One at random, each as likely as its weight. Undefined if none weighs anything. */
export function drawn<T>(options: readonly T[], weight: (option: T) => number, dice: Dice): T | undefined {
  const weighed = options.map((option) => ({ option, weight: weight(option) })).filter((each) => each.weight > 0);
  let left = (weighed.reduce((total, each) => total + each.weight, 0) * (dice.roll(GRAIN, 'choice') - 0.5)) / GRAIN;
  return weighed.find((each) => (left -= each.weight) <= 0)?.option;
}

/** Takes one out of a list, at random. */
export const pluck = <T>(options: T[], dice: Dice): T | undefined =>
  options.length === 0 ? undefined : options.splice(dice.roll(options.length, 'choice') - 1, 1)[0];

export function shuffled<T>(options: readonly T[], dice: Dice): T[] {
  const lots = options.map((option) => ({ option, lot: dice.roll(2 ** 30, 'choice') }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ option }) => option);
}

export const oneIn = (chances: number, dice: Dice): boolean => dice.roll(chances, 'choice') === 1;

/** One of the items or, as likely as any one of them, none. */
export const anyOrNone = <T>(items: readonly T[], dice: Dice): T | undefined =>
  items[dice.roll(items.length + 1, 'choice') - 1];
