import { present } from './inconsistency';
import { memo } from './memo';
import alea from 'seedrandom/lib/alea.js';

/** What a die is rolled for. Scripted dice are keyed by it, and other dice ignore it. */
export type Purpose = string;

export interface Dice {
  roll(sides: number, purpose: Purpose): number;
}

export interface SeededDice extends Dice {
  /** How many dice the seed has given so far. */
  readonly drawn: number;
}

/** One draw for each die, so a seed and a count of dice already `drawn` fix all the dice to come. */
export function seededDice(seed: string, drawn = 0): SeededDice {
  const next = alea(seed);
  for (let i = 0; i < drawn; i++) next();
  const dice = {
    drawn,
    roll(sides: number): number {
      dice.drawn++;
      return Math.floor(next() * sides) + 1;
    },
  };
  return dice;
}

/** For a rehearsal of something that rolls no dice. */
export const NO_DICE: Dice = {
  roll() {
    throw new Error('a preview cannot roll dice');
  },
};

export const anyOf = <T>(options: readonly T[], dice: Dice): T =>
  present(options[dice.roll(options.length, 'choice') - 1], 'option');

export function rollMany(dice: Dice, count: number, sides: number, purpose: Purpose): number[] {
  const rolled: number[] = [];
  while (rolled.length < count) rolled.push(dice.roll(sides, purpose));
  return rolled;
}

/** Dice and a bonus, written like `2d6+1`. */
export interface DiceSum {
  count: number;
  sides: number;
  bonus: number;
}

export const DICE_SUM_FORM = 'dice such as 2d6+1: 1 to 12 dice of 2 to 20 sides, and a bonus of at most 99';

export function readDiceSum(text: string): DiceSum | null {
  const match = /^(\d{1,2})d(\d{1,2})([+-]\d{1,2})?$/.exec(text);
  if (!match) return null;
  const [count, sides, bonus] = [Number(match[1]), Number(match[2]), Number(match[3] ?? 0)];
  return count >= 1 && count <= 12 && sides >= 2 && sides <= 20 ? { count, sides, bonus } : null;
}

const sums = new Map<string, DiceSum | null>();

/** For text that a schema has already passed. One text always gives the same object. */
export function diceSum(text: string): Readonly<DiceSum> {
  const read = memo(sums, text, () => readDiceSum(text));
  if (!read) throw new RangeError(`"${text}" is not ${DICE_SUM_FORM}`);
  return read;
}

export const meanRoll = ({ count, sides, bonus }: DiceSum): number => (count * (sides + 1)) / 2 + bonus;
