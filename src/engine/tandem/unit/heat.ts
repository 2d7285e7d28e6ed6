import { type Refusal, refuse } from '../../core/refusal';
import type { EventOf } from '../model/events';
import { heatLeft, type Unit } from '../model/unit';
import { emit, type Play } from '../scene';

/** T10. A cost must be paid in full. */
export const heatRefusal = (unit: Unit, cost: number): Refusal | null =>
  cost > heatLeft(unit)
    ? refuse('noHeat', 'T10', `That costs ${cost} Heat, and the mech has ${heatLeft(unit)}.`)
    : null;

export function spendHeat(play: Play, unit: Unit, amount: number, cause: EventOf<'heatSpent'>['cause']): void {
  if (amount > 0) emit(play, { type: 'heatSpent', unit: unit.id, amount, cause });
}
