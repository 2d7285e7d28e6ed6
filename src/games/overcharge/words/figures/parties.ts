import { characterOf, type State, unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import type { Party } from './played';

/** The GM's pilots are counted with their mechs, which they arrive just after. */
export function kindOf({ units }: State, { id, spec }: Unit): string {
  const isGmPilot = spec.kind === 'pilot' && spec.drawing === null && spec.face === null;
  return ((isGmPilot && units[id - 1]?.spec) || spec).name;
}

export function partyOf(state: State, id: UnitId): Party {
  const unit = unitOf(state, id);
  const member = state.members.findIndex(({ mech, pilot }) => mech === id || pilot === id);
  return { side: unit.side, member: member < 0 ? null : member, kind: kindOf(state, unit), onFoot: !isMech(unit) };
}

/** Whoever acts through a mech, or else the unit itself. */
export function actorOf(state: State, id: UnitId): Party {
  const body = unitOf(state, id);
  return { ...partyOf(state, (characterOf(state, body) ?? body).id), onFoot: !isMech(body) };
}
