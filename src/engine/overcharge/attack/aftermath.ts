import { footprintOf } from '../board/footprint';
import { nearestRoom } from '../board/space';
import type { EventOf } from '../model/events';
import { unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import { isPresent, type Unit } from '../model/unit';
import { canFly, drop } from '../movement/falling';
import { meetHazard } from '../movement/hazards';
import { emit, type Play } from '../scene';

/** O15, O31. Into the nearest free hex. With none on the whole board, the pilot dies. */
export function putOut(play: Play, pilot: Unit, mech: Unit, cause: EventOf<'dismounted'>['cause']): void {
  const hex = nearestRoom(play, pilot, footprintOf(mech));
  if (hex === null) emit(play, { type: 'died', unit: pilot.id, by: null, cause: 'damage' });
  else emit(play, { type: 'dismounted', unit: pilot.id, mech: mech.id, hex, cause });
}

/** O9, O15. After anything has been done: a flier that can fly no more falls, and a wreck's pilot gets out. */
export function settle(play: Play, by: UnitId | null): void {
  const { state } = play;
  for (const unit of state.units) {
    if (unit.altitude === 0 || unit.fallen > 0 || !isPresent(unit) || canFly(play, unit)) continue;
    drop(play, unit, by);
    meetHazard(play, unit);
  }
  for (const mech of state.units)
    if (mech.status === 'destroyed' && mech.partner !== null)
      putOut(play, unitOf(state, mech.partner), mech, 'ejected');
}
