import { diceSum, rollMany } from '../../core/dice';
import { sum } from '../../core/sum';
import type { EventOf } from '../model/events';
import type { Unit } from '../model/unit';
import { emit, type Play } from '../scene';

type Repair = Pick<EventOf<'repaired'>, 'restore' | 'cause'>;

export const isUnderHalf = ({ spec }: Unit, damage: number): boolean => 2 * (spec.metal - damage) < spec.metal;

/** T20. Neither Metal nor Heat passes its full value. */
export function restore(play: Play, unit: Unit, repair: Repair, most: number, sides = 1, faces: number[] = []): void {
  const isMetal = repair.restore === 'metal';
  const amount = Math.max(0, Math.min(most, isMetal ? unit.damage : unit.heatSpent));
  const underHalf = isUnderHalf(unit, unit.damage - (isMetal ? amount : 0));
  emit(play, { type: 'repaired', unit: unit.id, ...repair, sides, faces, amount, underHalf });
}

/** No die is rolled for what is already full. */
export function rollRepair(play: Play, unit: Unit, repair: Repair, dice: string): void {
  if ((repair.restore === 'metal' ? unit.damage : unit.heatSpent) === 0) return;
  const { count, sides, bonus } = diceSum(dice);
  const faces = rollMany(play.dice, count, sides, 'repair');
  restore(play, unit, repair, sum(faces) + bonus, sides, faces);
}
