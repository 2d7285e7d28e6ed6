import { totalChances } from '../../core/chances';
import { diceSum } from '../../core/dice';
import { memo } from '../../core/memo';
import { sum } from '../../core/sum';
import { type AttackNumbers, type AttackPlan, totalOf } from '../attack/plan';
import { unitOf } from '../model/state';
import { metalLeft, type Unit } from '../model/unit';
import type { Scene } from '../scene';
import { checkChance } from '../unit/checks';
import { secretAmount } from '../unit/veil';
import type { ShownOdds } from './shown';

/** Exact, and before any Reaction. */
export interface DamageOdds {
  /** The chance of each amount of damage, from 0. */
  damage: readonly number[];
  meanDamage: number;
  /** Null if the target's Metal is not known. */
  kill: number | null;
}

/** `misfire`, `miss`, `graze` and `directHit` add up to 1. */
export interface AttackOdds extends DamageOdds {
  misfire: number;
  miss: number;
  graze: number;
  directHit: number;
}

/** T21. With every 1 counted as nothing, and nothing at all for a roll of only 1s. */
function platedChances(count: number, sides: number, bonus: number): number[] {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from(
      { length: before.length + sides },
      (_, total) =>
        ((before[total] ?? 0) + sum(before.slice(Math.max(0, total - sides), Math.max(0, total - 1)))) / sides,
    );
  }
  const chances = new Array<number>(Math.max(1, ways.length + bonus)).fill(0);
  ways.forEach((chance, rolled) => {
    const total = rolled === 0 ? 0 : Math.max(0, rolled + bonus);
    chances[total] = (chances[total] ?? 0) + chance;
  });
  return chances;
}

const rolls = new Map<number, number[]>();

/** The chance of each amount of damage from a roll, from 0. */
export function rollChances(count: number, sides: number, bonus: number, plated: boolean): readonly number[] {
  const key = ((bonus * 32 + sides) * 16 + count) * 2 + Number(plated);
  return memo(rolls, key, () => (plated ? platedChances(count, sides, bonus) : totalChances({ count, sides, bonus })));
}

export function summarise(damage: readonly number[], toKill: number | null): DamageOdds {
  const meanDamage = sum(damage.map((chance, amount) => chance * amount));
  return { damage, meanDamage, kill: toKill === null ? null : Math.min(1, sum(damage.slice(toKill))) };
}

/** T13. `toKill` is the least damage that destroys the target. */
export function oddsOf(numbers: AttackNumbers, toKill: number | null): AttackOdds {
  const { misfireDie, missDie, needed, count, sides, charge, plated, lastStand } = numbers;
  const misfire = misfireDie === null ? 0 : 1 / misfireDie;
  const miss = missDie === null ? 0 : (1 - misfire) / missDie;
  const directHit = (1 - misfire - miss) * checkChance(needed);
  const graze = (1 - misfire - miss) * (1 - checkChance(needed));
  const number = totalOf(numbers.bonuses);
  const grazed = lastStand ? 0 : Math.max(0, number);
  const damage = rollChances(count, sides, number + charge, plated).map((chance) => chance * directHit);
  damage[0] = (damage[0] ?? 0) + misfire + miss;
  damage[grazed] = (damage[grazed] ?? 0) + graze;
  return { misfire, miss, graze, directHit, ...summarise(damage, toKill) };
}

/** T18. Null while its stat block is hidden from the players, unless the GM is asking. */
export function damageToKill(unit: Unit, forGm = false): number | null {
  if (unit.veil.block && !forGm) return null;
  return secretAmount(unit, 'lastLegs') > 0 && !unit.used.includes('lastLegs') ? Infinity : metalLeft(unit);
}

/** Ask it of the scene as the attacker's side may see it, and it gives nothing away. */
export function attackOdds({ state }: Scene, plan: AttackPlan): AttackOdds {
  const { target } = plan;
  return oddsOf(plan, target.kind === 'mech' ? damageToKill(unitOf(state, target.unit)) : 1);
}

/** Of dice that need no roll to hit: an area, a fire or a landing. */
export function areaOdds(dice: string, unit: Unit, forGm = false): DamageOdds {
  const { count, sides, bonus } = diceSum(dice);
  return summarise(rollChances(count, sides, bonus, unit.spec.trait === 'plating'), damageToKill(unit, forGm));
}

export const shownOdds = ({ directHit, graze, kill, meanDamage }: AttackOdds): ShownOdds => ({
  directHit,
  graze,
  kill,
  meanDamage,
});
