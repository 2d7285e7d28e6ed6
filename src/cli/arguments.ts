import { InvalidArgumentError } from 'commander';
import { DICE_SUM_FORM, type DiceSum, readDiceSum } from '../engine/core/dice';

/** The rules print a real minus sign, and people paste it. */
const plain = (text: string): string => text.trim().replaceAll('−', '-');

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(plain(text)) ? Number(plain(text)) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Reads damage as people type it, with a game's own reader. `form` says what that takes. */
export const damageBy =
  (read: (text: string) => DiceSum | null, form: string) =>
  (text: string): DiceSum => {
    const dice = read(
      plain(text)
        .toLowerCase()
        .replace(/\s*([+-])\s*/, '$1')
        .replace(/^d/, '1d'),
    );
    if (dice) return dice;
    throw new InvalidArgumentError(`It must be ${form}.`);
  };

export const damageDice = damageBy(readDiceSum, DICE_SUM_FORM);
