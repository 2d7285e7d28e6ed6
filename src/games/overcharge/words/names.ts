import { bodyOf, type State, unitOf } from '../../../engine/overcharge/model/state';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import type { Unit } from '../../../engine/overcharge/model/unit';
import { indexOf, systemIn } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { namesApart, shortName, sideName } from '../../../saves/namesakes';

export { sideName };

export { hexName } from '../../../engine/overcharge/board/hexName';

/** Of a weapon, a system or a directive. */
export const itemName = (pack: Pack, id: string): string =>
  (systemIn(pack, id) ?? indexOf(pack).weapons.get(id))?.name ?? 'Unknown item';

const isMember = ({ members }: State, { id }: Unit): boolean => id < 2 * members.length;

/** The number that tells an enemy or a captive from its namesakes, in their order of arrival. Null if it needs none. */
function namesakeNumber(state: State, unit: Unit): number | null {
  const alike = state.units.filter((other) => !isMember(state, other) && other.spec.name === unit.spec.name);
  return alike.length > 1 ? alike.indexOf(unit) + 1 : null;
}

function ownName(state: State, unit: Unit, pilots: readonly string[]): string {
  const { name, kind, drawing } = unit.spec;
  if (isMember(state, unit)) return kind === 'pilot' ? shortName(name, pilots) : name;
  // The GM's pilots have no drawing of their own, and each arrives just after their mech.
  const mech = kind === 'pilot' && drawing === null ? state.units[unit.id - 1] : undefined;
  if (mech?.spec.kind === 'mech') return `${ownName(state, mech, pilots)}'s pilot`;
  const number = namesakeNumber(state, unit);
  return number === null ? name : `${name} ${number}`;
}

/** A mech's, a drone's or a pilot's. No two are alike: enemies are numbered, and a squad's namesakes name their player. */
export function unitName(state: State, id: UnitId): string {
  const pilots = state.members.map(({ build }) => build.pilot.name);
  const names = state.units.map((unit) => ownName(state, unit, pilots));
  const own = names[id] ?? unitOf(state, id).spec.name;
  if (names.indexOf(own) === names.lastIndexOf(own)) return own;
  const owners = state.units.map(({ owner }) => sideName(state, owner));
  return namesApart(names, owners)[id] ?? own;
}

/** A character as the board shows them: by the mech that they are in, or else by their own name. */
export const bodyName = (state: State, character: UnitId): string =>
  unitName(state, bodyOf(state, unitOf(state, character)).id);

/** A character in full, such as "Mara in Bear" or "Mara on foot". One of the GM's in its own mech is just that mech. */
export function characterName(state: State, character: UnitId): string {
  const unit = unitOf(state, character);
  const name = unitName(state, character);
  if (unit.partner === null) return isMember(state, unit) ? `${name} on foot` : name;
  const mech = unitName(state, unit.partner);
  return !isMember(state, unit) && unit.partner === character - 1 ? mech : `${name} in ${mech}`;
}
