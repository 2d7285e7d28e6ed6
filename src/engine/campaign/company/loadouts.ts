import { type Refusal, refuse } from '../../core/refusal';
import { sum } from '../../core/sum';
import { living, pilotOf } from '../model/lookup';
import type { State } from '../model/state';
import type { Held, Pilot, PilotId } from '../model/terms';
import type { Loadout } from '../pack/sheet';
import { reassignReserves } from '../reserves/assignments';
import { heldWith } from '../reserves/held';
import { emit, type Play, type Scene } from '../scene';
import { loadoutFault } from './legality';
import { itemsIn, stockOf } from './stock';

export const othersThan = (state: State, id: PilotId): Pilot[] =>
  living(state).flatMap((other) => (other === id ? [] : [pilotOf(state, other)]));

const ownOf = ({ loadout, ownLoadout }: Pilot): Loadout => ownLoadout ?? loadout;

/** N13. The company's stock, and what the GM has let this pilot own. */
export const stockFor = ({ pack, state }: Scene, pilot: Pilot): Set<string> =>
  stockOf(pack.table, [...state.stock, ...itemsIn(ownOf(pilot).mech)]);

/** N23. The items of a loadout that need Rented Gear. */
function rentedIn(scene: Scene, pilot: Pilot, { mech }: Loadout): string[] {
  const stock = stockFor(scene, pilot);
  return itemsIn(mech).filter((item) => !stock.has(item));
}

function plainLimits({ pack }: Scene, pilot: Pilot): { weapons: number; gear: number } {
  const [{ weapons, gear }, own] = [pack.numbers.pilot, ownOf(pilot)];
  return { weapons: Math.max(weapons, own.weapons.length), gear: Math.max(gear, own.gear.length) };
}

/** N24. */
function needsHarness(scene: Scene, pilot: Pilot, { weapons, gear }: Loadout): boolean {
  const most = plainLimits(scene, pilot);
  return weapons.length > most.weapons || gear.length > most.gear;
}

/** N23, N24. Those whose loadouts lean on a reserve of this kind. Null for a kind that is no part of a loadout. */
export function borrowersOf(scene: Scene, effect: Held['effect']): Pilot[] | null {
  const pilots = living(scene.state).map((id) => pilotOf(scene.state, id));
  if (effect === 'rentedGear') return pilots.filter((pilot) => rentedIn(scene, pilot, pilot.loadout).length > 0);
  return effect === 'extendedHarness' ? pilots.filter((pilot) => needsHarness(scene, pilot, pilot.loadout)) : null;
}

/** N13, N23, N24. What a pilot may take, given the reserves that the others are not leaning on. */
export function allowanceOf(scene: Scene, id: PilotId): { weapons: number; gear: number; rented: number } {
  const { state, pack } = scene;
  const others = othersThan(state, id);
  const harnessed = others.filter((other) => needsHarness(scene, other, other.loadout)).length;
  const harness = Number(heldWith(state, 'extendedHarness').length > harnessed);
  const rented = sum(others.map((other) => rentedIn(scene, other, other.loadout).length));
  const { weapons, gear } = plainLimits(scene, pilotOf(state, id));
  return {
    weapons: weapons + harness * pack.numbers.reserves.harnessWeapons,
    gear: gear + harness * pack.numbers.reserves.harnessGear,
    rented: Math.max(0, heldWith(state, 'rentedGear').length - rented),
  };
}

export function loadoutRefusal(scene: Scene, id: PilotId, loadout: Loadout): Refusal | null {
  const pilot = pilotOf(scene.state, id);
  const fault = loadoutFault(scene.pack, pilot.name, loadout, othersThan(scene.state, id));
  if (fault) return fault;
  const { weapons, gear, rented } = allowanceOf(scene, id);
  if (loadout.weapons.length > weapons || loadout.gear.length > gear)
    return refuse('overloaded', 'N13', `${pilot.name} can carry ${weapons} weapons and ${gear} pieces of gear.`);
  return rentedIn(scene, pilot, loadout).length > rented
    ? refuse('outOfStock', 'N13', `${loadout.mech.name} has more from outside the stock than Rented Gear allows.`)
    : null;
}

export function setLoadout(play: Play, id: PilotId, loadout: Loadout): void {
  const pilot = pilotOf(play.state, id);
  const rents = rentedIn(play, pilot, loadout).length > 0;
  const most = plainLimits(play, pilot);
  const own = {
    mech: rents ? { ...ownOf(pilot).mech, pilot: loadout.mech.pilot } : loadout.mech,
    armor: loadout.armor,
    weapons: loadout.weapons.slice(0, most.weapons),
    gear: loadout.gear.slice(0, most.gear),
  };
  const leans = rents || needsHarness(play, pilot, loadout);
  emit(play, { type: 'loadoutChanged', pilot: id, loadout, ownLoadout: leans ? own : null });
  reassignReserves(play);
}

/** N21. What was rented or hung on a harness goes back with the mission's end. */
export function returnLoans(play: Play): void {
  for (const [pilot, { ownLoadout }] of play.state.pilots.entries())
    if (ownLoadout) emit(play, { type: 'loadoutChanged', pilot, loadout: ownLoadout, ownLoadout: null });
}
