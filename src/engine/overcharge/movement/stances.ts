import { distance, type Hex } from '../../core/hex';
import { gearRefusal } from '../attack/weapons';
import { roomFor } from '../board/space';
import type { Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import { hasTrait, speedOf, systemsOf } from '../unit/stats';
import { flightCost } from './price';
import { reachable } from './reach';

/** Somewhere that a unit could get to in a turn of its own, and the least AP that it would take. */
export interface Stance {
  hex: Hex;
  altitude: number;
  ap: number;
}

/** O9, O23. On foot, or in the air at one of `altitudes`, after `spent` AP. */
function moves(scene: Scene, unit: Unit, spent: number, most: number, altitudes: readonly number[]): Stance[] {
  const [speed, { move }] = [speedOf(scene, unit), scene.pack.numbers.costs];
  if (speed === 0 || spent > most) return [];
  const far = Math.min(99, Math.floor((most - spent) / move) * speed) || 0;
  const stance = (hex: Hex, altitude: number, cost: number): Stance[] =>
    cost <= far ? [{ hex, altitude, ap: spent + Math.ceil(cost / speed) * move }] : [];
  const walks = unit.altitude === 0 ? reachable(scene, unit, far, true) : null;
  const hasRoom = roomFor(scene, unit);
  const flown = unit.prone || !hasTrait(scene, unit, 'flight') ? [] : boardIn(scene).hexes.filter(hasRoom);
  return [
    ...(walks?.hexes.flatMap((hex) => stance(hex, 0, walks.costTo(hex))) ?? []),
    ...flown.flatMap((hex) => altitudes.flatMap((altitude) => stance(hex, altitude, flightCost(unit, hex, altitude)))),
  ];
}

function teleports(scene: Scene, unit: Unit): Stance[] {
  const hasRoom = roomFor(scene, unit);
  return systemsOf(scene, unit).flatMap(({ system, holder, slot }) => {
    const gear = holder.gear[slot];
    if (unit.spec.kind === 'pilot' || system.effect !== 'teleport' || !gear || gearRefusal(gear, system.limited))
      return [];
    const near = boardIn(scene).hexes.filter((hex) => distance(unit.hex, hex) <= system.range && hasRoom(hex));
    return near.map((hex) => ({ hex, altitude: 0, ap: system.ap }));
  });
}

/**
 * Where a unit could be for at most so many AP, cheapest first: by staying, walking, flying or one teleport, but no mix of
 * them. A flier lands, keeps low, keeps its altitude or goes to the `wanted` one.
 */
export function stancesOf(scene: Scene, unit: Unit, most: number, wanted = 0): Stance[] {
  const altitudes = [...new Set([0, 1, unit.altitude, wanted])];
  const all = [
    { hex: unit.hex, altitude: unit.altitude, ap: 0 },
    ...moves(scene, unit, 0, most, altitudes),
    ...(unit.prone ? moves(scene, { ...unit, prone: false }, scene.pack.numbers.costs.stand, most, altitudes) : []),
    ...teleports(scene, unit),
  ];
  const seen = new Set<number>();
  const isNew = (key: number): boolean => !seen.has(key) && seen.add(key).size > 0;
  return all.sort((a, b) => a.ap - b.ap).filter(({ hex, altitude, ap }) => ap <= most && isNew(100 * hex + altitude));
}
