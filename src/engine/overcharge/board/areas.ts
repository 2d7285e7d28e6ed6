import {
  type Axial,
  axialOf,
  COLUMNS,
  DIRECTIONS,
  distance,
  type Hex,
  HEX_COUNT,
  offsetBetween,
  rowOf,
  shifted,
} from '../../core/hex';
import type { Weapon } from '../pack/catalogue';
import { areaReaches } from './sight';
import type { Site } from './site';

const directionOf = (index: number): Axial => DIRECTIONS[index % DIRECTIONS.length] as Axial;

/** O13, O17. All within a radius of any of some hexes. */
export function blastAround(site: Site, centre: readonly Hex[], radius: number): Hex[] {
  const rows = centre.map(rowOf);
  const [first, last] = [(Math.min(...rows) - radius) * COLUMNS, (Math.max(...rows) + radius + 1) * COLUMNS];
  const hexes: Hex[] = [];
  for (let hex = Math.max(0, first); hex < Math.min(HEX_COUNT, last); hex++) {
    for (const from of centre) {
      if (distance(from, hex) > radius || !areaReaches(site, from, hex)) continue;
      hexes.push(hex);
      break;
    }
  }
  return hexes;
}

/** O13. A Line runs along `direction`, and a Cone spreads between it and the next one clockwise. */
export function areaOf(site: Site, { area, areaSize = 1 }: Weapon, start: Hex, direction: number): Hex[] {
  if (area === 'blast') return blastAround(site, [start], areaSize);
  const [along, across] = [directionOf(direction), directionOf(direction + 1)];
  const hexes: Hex[] = [];
  for (let row = 0; row < areaSize; row++) {
    for (let b = 0; b <= (area === 'cone' ? row : 0); b++) {
      const hex = shifted(start, { q: along.q * (row - b) + across.q * b, r: along.r * (row - b) + across.r * b });
      if (site.board.terrain[hex] && areaReaches(site, start, hex)) hexes.push(hex);
    }
  }
  return hexes;
}

/** O13. Whether `areaOf` would have a hex, without laying out the rest. */
export function areaTakesIn(
  site: Site,
  { area, areaSize = 1 }: Weapon,
  start: Hex,
  direction: number,
  hex: Hex,
): boolean {
  if (distance(start, hex) > (area === 'blast' ? areaSize : areaSize - 1)) return false;
  const [along, across, { q, r }] = [directionOf(direction), directionOf(direction + 1), offsetBetween(start, hex)];
  const [forward, sideways] = [q * across.r - r * across.q, r * along.q - q * along.r];
  const isInShape = area === 'blast' || (forward >= 0 && (area === 'cone' ? sideways >= 0 : sideways === 0));
  return isInShape && areaReaches(site, start, hex);
}

/** O16. The nearest of the six directions from the middle of some hexes to the middle of others, or null if they coincide. */
export function directionAway(from: readonly Hex[], to: readonly Hex[]): number | null {
  const total = (hexes: readonly Hex[], axis: keyof Axial): number =>
    hexes.reduce((all, hex) => all + axialOf(hex)[axis], 0);
  const offset = (axis: keyof Axial): number => total(to, axis) * from.length - total(from, axis) * to.length;
  const [q, r] = [offset('q'), offset('r')];
  if (q === 0 && r === 0) return null;
  const along = DIRECTIONS.map((by) => 2 * q * by.q + 2 * r * by.r + q * by.r + r * by.q);
  const most = Math.max(...along);
  // Of two that are equally near, the clockwise one.
  return along.findIndex((each, index) => each === most && along[(index + 1) % along.length] !== most);
}
