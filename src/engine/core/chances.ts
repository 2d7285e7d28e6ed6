import type { DiceSum } from './dice';
import { sum } from './sum';

export const faces = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1);

/** The chance of each total from 0. A total below 0 counts as 0. */
export function totalChances({ count, sides, bonus }: DiceSum): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from(
      { length: before.length + sides },
      (_, total) => sum(before.slice(Math.max(0, total - sides), total)) / sides,
    );
  }
  const chances = new Array<number>(Math.max(1, ways.length + bonus)).fill(0);
  ways.forEach((chance, rolled) => {
    const total = Math.max(0, rolled + bonus);
    chances[total] = (chances[total] ?? 0) + chance;
  });
  return chances;
}

/** Each result of so many bonus d6, or penalty d6 if negative, of which the highest counts. */
export function conditionChances(net: number): { result: number; chance: number }[] {
  if (net === 0) return [{ result: 0, chance: 1 }];
  // Powers of whole numbers are exact, so every browser gets the same chances to the last bit, and its bots the same games.
  const atMost = (face: number): number => face ** Math.abs(net) / 6 ** Math.abs(net);
  return faces(6).map((face) => ({ result: Math.sign(net) * face, chance: atMost(face) - atMost(face - 1) }));
}
