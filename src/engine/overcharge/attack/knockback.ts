import { type Hex, stepFrom } from '../../core/hex';
import { levelAt, roomFor } from '../board/space';
import type { Unit } from '../model/unit';
import type { Scene } from '../scene';
import { strideOf } from '../unit/stats';

export interface Knock {
  route: Hex[];
  /** How far it falls at the end. */
  fall: number;
}

/** O16. It stops at what it cannot enter, or where it goes over an edge. */
export function knockOf(scene: Scene, unit: Unit, direction: number, hexes: number): Knock {
  const route: Hex[] = [];
  const hasRoom = roomFor(scene, unit);
  for (let at = unit.hex; route.length < hexes;) {
    const next = stepFrom(at, direction);
    const rise = unit.altitude > 0 ? 0 : levelAt(scene, unit, next) - levelAt(scene, unit, at);
    if (!hasRoom(next) || rise > strideOf(unit)) break;
    route.push((at = next));
    if (-rise > strideOf(unit)) return { route, fall: -rise };
  }
  return { route, fall: 0 };
}
