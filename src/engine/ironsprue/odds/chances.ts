import { conditionChances, faces, totalChances } from '../../core/chances';
import { type DiceSum } from '../../core/dice';
import { sum } from '../../core/sum';
import type { Volley } from '../shot/plan';
import { damageDealt, hits, netDice, penetration, repeatDamage, type ShotRules } from '../shot/rolls';

const D6 = faces(6);
const D20 = faces(20);

/** F2, F10. The chance that one d20 hits, a natural 20 included. */
export const hitChance = (modifier: number, evasion: number): number =>
  D20.filter((die) => hits(die, modifier, evasion)).length / 20;

/** The chance that one projectile hits, before any reroll. */
export function shotChance(volley: Volley, evasion: number): number {
  const results = conditionChances(netDice(volley.conditions));
  return sum(results.map(({ result, chance }) => chance * hitChance(volley.accuracy + result, evasion)));
}

export interface BlowChance {
  amount: number;
  critical: boolean;
  chance: number;
}

/** F5, F6, F8. All that a blow can do to a part. `hasEffect` says that the part already has its critical effect. */
export function blowChances(
  pen: number,
  armor: number,
  damage: DiceSum,
  hasEffect: boolean,
  rules: ShotRules,
): BlowChance[] {
  const merged = new Map<number, BlowChance>();
  const totals = totalChances(damage);
  for (const die of D6) {
    const result = penetration(die, pen, armor, rules);
    totals.forEach((chance, rolled) => {
      if (chance === 0) return;
      const amount = damageDealt(rolled, result, rules) + repeatDamage(result, hasEffect, rules);
      const critical = result === 'critical';
      const key = amount * 2 + Number(critical);
      merged.set(key, { amount, critical, chance: (merged.get(key)?.chance ?? 0) + chance / 6 });
    });
  }
  return [...merged.values()];
}
