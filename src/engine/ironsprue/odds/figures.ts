import { sum } from '../../core/sum';
import type { MechId } from '../model/terms';
import { byLocation, type Location } from '../pack/build';
import type { RangedAttack } from '../shot/plan';

/** What an attack may do to one mech, a target or its Guard. Breaking the Core is the kill. */
export interface MechOdds {
  mech: MechId;
  breaks: Record<Location, number>;
  anyCritical: number;
  /** The chance of losing each total of Hull, from 0. */
  damage: number[];
}

export interface AttackOdds {
  mechs: MechOdds[];
  /** Null when the figures are exact; else how far any chance may be off, 19 times in 20. */
  margin: number | null;
}

export const blankOdds = (mech: MechId): MechOdds => ({
  mech,
  breaks: byLocation(() => 0),
  anyCritical: 0,
  damage: [],
});

export function addDamage({ damage }: MechOdds, total: number, chance: number): void {
  while (damage.length <= total) damage.push(0);
  damage[total] = (damage[total] ?? 0) + chance;
}

export const meanDamage = (damage: readonly number[]): number => sum(damage.map((chance, total) => chance * total));

/** The targets, and then any Guards. */
export function mechsAtRisk({ volleys }: Pick<RangedAttack, 'volleys'>): MechId[] {
  return [...new Set([...volleys.map(({ target }) => target), ...volleys.flatMap(({ guard }) => guard?.mech ?? [])])];
}
