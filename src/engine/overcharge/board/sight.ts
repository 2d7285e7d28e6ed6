import { type Axial, axialOf, fromAxial, type Hex, HEX_COUNT, neighbours } from '../../core/hex';
import { cutsSight, traceSteps } from '../../core/trace';
import type { Spot } from './space';
import { BASIC, NO_WALL, REINFORCED, type Site } from './site';

const LEANS = [1, -1] as const;

function trySight({ board, walls, sight }: Site, from: Hex, fromLevel: number, to: Hex, toLevel: number): number {
  const [fromEye, toEye] = [fromLevel + sight.eyeHeight, toLevel + sight.eyeHeight];
  const start = axialOf(from);
  let least: number = REINFORCED;
  for (const lean of LEANS) {
    const steps = traceSteps(from, to, lean);
    const length = steps.length + 1;
    let met = 0;
    for (let step = 1; step < length && met < least; step++) {
      const { q, r } = steps[step - 1] as Axial;
      const hex = fromAxial(start.q + q, start.r + r);
      const ground = board.height[hex] ?? 0;
      if (!board.terrain[hex] || cutsSight(ground, step, length, fromEye, toEye)) met += REINFORCED;
      else if (walls[hex] && cutsSight(ground + sight.wallHeight, step, length, fromEye, toEye)) met += walls[hex];
    }
    least = Math.min(least, met);
    if (least === NO_WALL) break;
  }
  return least;
}

function between(site: Site, from: Hex, fromLevel: number, to: Hex, toLevel: number): number {
  const { board, sights } = site;
  if (board.height[from] !== fromLevel || board.height[to] !== toLevel)
    return trySight(site, from, fromLevel, to, toLevel);
  return (sights[from * HEX_COUNT + to] ||= 1 + trySight(site, from, fromLevel, to, toLevel)) - 1;
}

/** O6, O8. What is in the way, by the best pair of hexes: `NO_WALL`, one `BASIC` wall, or `REINFORCED` for anything more. */
export function wallsInSight(site: Site, from: Spot, to: Spot): number {
  let least: number = REINFORCED;
  for (const a of from.hexes) {
    for (const b of to.hexes) {
      least = Math.min(least, between(site, a, from.height, b, to.height));
      if (least === NO_WALL) return least;
    }
  }
  return least;
}

/** O13. An area stops at a reinforced wall or a second basic one, and fills no wall. */
export function areaReaches({ walls }: Site, start: Hex, hex: Hex): boolean {
  if (walls[hex] !== NO_WALL) return false;
  const from = axialOf(start);
  for (const lean of LEANS) {
    let met = 0;
    for (const { q, r } of traceSteps(start, hex, lean)) met += walls[fromAxial(from.q + q, from.r + r)] ?? REINFORCED;
    if (met <= BASIC) return true;
  }
  return false;
}

/** O16. Whether a path of at most so many hexes leads around the walls from one footprint to another. */
export function hasPath({ walls }: Site, from: readonly Hex[], to: readonly Hex[], longest: number): boolean {
  const seen = new Uint8Array(HEX_COUNT);
  for (let length = 0, edge = from; length <= longest; length++) {
    if (edge.some((hex) => to.includes(hex))) return true;
    const next: Hex[] = [];
    for (const hex of edge) {
      for (const each of neighbours(hex)) {
        if (!seen[each] && walls[each] === NO_WALL) next.push(each);
        seen[each] = 1;
      }
    }
    edge = next;
  }
  return false;
}
