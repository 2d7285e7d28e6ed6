import { squareName } from '../../../engine/core/squareName';
import { type State, unitOf } from '../../../engine/tandem/model/state';
import type { Actor, Target, UnitId } from '../../../engine/tandem/model/terms';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { SEATS } from '../../../engine/tandem/pack/terms';
import { namesApart, shortName, sideName } from '../../../saves/namesakes';
import { SEAT_NAMES } from './labels';

export { sideName };

/** Of a weapon or a module. */
export function itemName(pack: Pack, id: string): string {
  const { weapons, modules } = indexOf(pack);
  return (weapons.get(id) ?? modules.get(id))?.name ?? 'Unknown item';
}

export const orderName = (pack: Pack, id: string): string => indexOf(pack).orders.get(id)?.name ?? 'Unknown Order';

/** The number that tells an enemy or an ally from its namesakes, in their order of arrival. Null if it needs none. */
export function namesakeNumber(state: State, id: UnitId): number | null {
  const { name } = unitOf(state, id).spec;
  const alike = state.units.filter((unit) => !state.crews[unit.id] && unit.spec.name === name);
  const place = alike.findIndex((unit) => unit.id === id);
  return place < 0 || alike.length < 2 ? null : place + 1;
}

const calledBy = ({ crews }: State, name: string): string =>
  shortName(
    name,
    crews.flatMap(({ plan }) => SEATS.map((seat) => plan[seat].name)),
  );

/** "Bear" while there is one, and else "Mara's Bear" for a crew's and "Picket 2" for another. No two are alike. */
export function unitName(state: State, id: UnitId): string {
  const names = state.units.map(({ id: each, spec: { name } }) => {
    if (!state.units.some((other) => other.id !== each && other.spec.name === name)) return name;
    const pilot = state.crews[each]?.plan.pilot.name;
    return pilot === undefined ? `${name} ${namesakeNumber(state, each) ?? 1}` : `${calledBy(state, pilot)}'s ${name}`;
  });
  const owners = state.units.map(({ side }) => sideName(state, side));
  return namesApart(names, owners)[id] ?? unitOf(state, id).spec.name;
}

/** A crew's character by their own name, an ordinary enemy by its own, and an elite's as "Warden's Pilot". */
export function characterName(state: State, { unit, seat }: Actor): string {
  if (!state.crews[unit]) {
    const name = unitName(state, unit);
    return unitOf(state, unit).spec.seats.length > 1 ? `${name}'s ${SEAT_NAMES[seat]}` : name;
  }
  const all = state.crews.flatMap(({ plan, side }) =>
    SEATS.map((each) => ({ name: calledBy(state, plan[each].name), side })),
  );
  const names = namesApart(
    all.map(({ name }) => name),
    all.map(({ side }) => sideName(state, side)),
  );
  return names[unit * SEATS.length + SEATS.indexOf(seat)] ?? SEAT_NAMES[seat];
}

/** Such as "Mara and Ode". */
export const crewName = (state: State, unit: UnitId): string =>
  SEATS.map((seat) => characterName(state, { unit, seat })).join(' and ');

export function targetName(state: State, target: Target): string {
  if (target.kind === 'turret') return `the turret at ${squareName(target.square)}`;
  const name = unitName(state, target.unit);
  return target.kind === 'drone' ? `the drone of ${name}` : name;
}
