import { type Dice, type DiceSum, rollMany } from '../../core/dice';
import { sum } from '../../core/sum';
import type { Condition, ConditionRoll } from '../model/terms';
import type { Numbers } from '../pack/numbers';

export type ShotRules = Numbers['shot'];
export type Penetration = 'glance' | 'full' | 'critical';

/** A2. Bonus and penalty dice cancel one for one. */
export const netDice = (conditions: readonly Condition[]): number => sum(conditions.map(({ dice }) => dice));

/** A2. Only the highest of the dice left counts. */
export function rollConditions(dice: Dice, conditions: Condition[]): ConditionRoll {
  const net = netDice(conditions);
  const rolled = rollMany(dice, Math.abs(net), 6, 'condition');
  return { conditions, dice: rolled, result: Math.sign(net) * Math.max(0, ...rolled) };
}

/** F2, F10. */
export function hits(die: number, modifier: number, evasion: number): boolean {
  return die === 20 || (die !== 1 && die + modifier >= evasion);
}

/** F10. */
export const naturalPen = (die: number, rules: ShotRules): number => (die === 20 ? rules.naturalTwentyPen : 0);

/** F5. No Armor turns a die of 6 into a Glance. */
export function penetration(die: number, pen: number, armor: number, rules: ShotRules): Penetration {
  const margin = die + pen - armor;
  if (margin >= rules.criticalMargin) return 'critical';
  return margin >= 0 || die === 6 ? 'full' : 'glance';
}

/** F5, A3. */
export function damageDealt(rolled: number, result: Penetration, rules: ShotRules): number {
  return Math.max(0, result === 'glance' ? Math.floor((rolled * rules.glancePercent) / 100) : rolled);
}

/** F8. A part that already has its critical effect takes more damage instead. */
export function repeatDamage(result: Penetration, hasEffect: boolean, rules: ShotRules): number {
  return result === 'critical' && hasEffect ? rules.repeatCriticalDamage : 0;
}

export function rollDamage(dice: Dice, { count, sides, bonus }: DiceSum): { dice: number[]; total: number } {
  const rolled = rollMany(dice, count, sides, 'damage');
  return { dice: rolled, total: Math.max(0, sum(rolled) + bonus) };
}
