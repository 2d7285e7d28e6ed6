import { diceSum, rollMany } from '../../core/dice';
import type { Square } from '../../core/square';
import { sum } from '../../core/sum';
import { groundIn } from '../board/ground';
import type { Blow } from '../model/terms';
import { isStanding, type Unit } from '../model/unit';
import { emit, type Play } from '../scene';
import { type Bonus, totalOf } from './plan';

/** Who and what some damage comes from. */
export type Source = Pick<Blow, 'cause' | 'by' | 'item'>;

export interface DamageRoll {
  faces: number[];
  total: number;
}

export function rollDamage(play: Play, source: Source, count: number, sides: number, bonuses: Bonus[]): DamageRoll {
  const faces = rollMany(play.dice, count, sides, 'damage');
  const total = Math.max(0, sum(faces) + totalOf(bonuses));
  emit(play, { type: 'damageRolled', by: source.by, item: source.item, sides, faces, bonuses, total });
  return { faces, total };
}

export function rollDice(play: Play, source: Source, dice: string): DamageRoll {
  const { count, sides, bonus } = diceSum(dice);
  return rollDamage(play, source, count, sides, bonus === 0 ? [] : [{ cause: 'number', amount: bonus }]);
}

/** T21. A die showing 1 adds nothing, and if all do, the roll does no damage at all. */
export function throughPlating(play: Play, unit: Unit, { faces, total }: DamageRoll): number {
  const ones = faces.filter((face) => face === 1).length;
  const amount = ones > 0 && ones === faces.length ? total : Math.min(total, ones);
  if (amount > 0) emit(play, { type: 'damageReduced', unit: unit.id, amount, cause: 'plating' });
  return total - amount;
}

/** Sends damage that is no attack on its way to a mech. */
export function deal(play: Play, unit: Unit, amount: number, source: Source): void {
  if (amount > 0) emit(play, { type: 'blowDealt', blow: { unit: unit.id, amount, ...source, ranged: false } });
}

export function dealRoll(play: Play, unit: Unit, roll: DamageRoll, source: Source): void {
  deal(play, unit, unit.spec.trait === 'plating' ? throughPlating(play, unit, roll) : roll.total, source);
}

/** T19. An area strikes friend and foe on one roll, and any damage destroys a drone or a turret. */
export function strikeArea(play: Play, squares: readonly Square[], dice: string, source: Source): void {
  const units = play.state.units.filter((unit) => isStanding(unit) && squares.includes(unit.square));
  const turrets = groundIn(play).turrets.filter(({ square }) => squares.includes(square));
  if (units.length + turrets.length === 0) return;
  const roll = rollDice(play, source, dice);
  if (roll.total === 0) return;
  for (const { square } of turrets) emit(play, { type: 'turretDestroyed', square });
  for (const unit of units) {
    if (unit.drone !== null) emit(play, { type: 'droneDestroyed', unit: unit.id });
    dealRoll(play, unit, roll, source);
  }
}
