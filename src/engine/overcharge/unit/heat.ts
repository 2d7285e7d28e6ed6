import type { EventOf } from '../model/events';
import { isMech, isPresent, type Unit } from '../model/unit';
import { emit, type Play } from '../scene';

/** O17, O21. Only a mech has Heat, and one that is Shut Down takes none. A negative amount removes it. */
export function changeHeat(play: Play, unit: Unit, change: number, cause: EventOf<'heatChanged'>['cause']): void {
  const amount = Math.max(change, -unit.heat);
  if (amount !== 0 && isMech(unit) && isPresent(unit) && (amount < 0 || !unit.shutDown))
    emit(play, { type: 'heatChanged', unit: unit.id, amount, cause });
}
