import { totalChances } from '../../core/chances';
import type { DiceSum } from '../../core/dice';
import { memo } from '../../core/memo';
import { type Defence, dodges, reduce, type Strike } from '../attack/damage';

/** Exact, for the hit alone: without knockback, and on a target that does not run out of HP. */
export interface HitOdds {
  dodged: number;
  trauma: number;
  meanDamage: number;
  /** The chance of each amount of damage taken, from 0. */
  damage: number[];
}

const knownChances = new Map<string, readonly number[]>();

/** Aiming an area weighs the same dice hundreds of times. */
const chancesOf = (dice: DiceSum): readonly number[] =>
  memo(knownChances, `${dice.count} ${dice.sides} ${dice.bonus}`, () => totalChances(dice));

/** O14, O15. `traumaAt` is the damage that causes trauma. */
export function hitOdds(strike: Strike, defence: Defence, traumaAt: number): HitOdds {
  const odds: HitOdds = { dodged: 0, trauma: 0, meanDamage: 0, damage: [0] };
  chancesOf(strike.dice).forEach((chance, total) => {
    if (chance === 0) return;
    const isDodged = !strike.smart && dodges(defence, total);
    const amount = isDodged ? 0 : reduce(defence, strike, total).amount;
    while (odds.damage.length <= amount) odds.damage.push(0);
    odds.damage[amount] = (odds.damage[amount] ?? 0) + chance;
    odds.meanDamage += amount * chance;
    if (isDodged) odds.dodged += chance;
    if (amount >= traumaAt) odds.trauma += chance;
  });
  return odds;
}
