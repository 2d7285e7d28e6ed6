import { ALL_HEXES, axialOf, COLUMNS, type Hex, ROWS } from '../../../../engine/core/hex';
import { memoByIdentity, memoLast } from '../../../../engine/core/memo';
import { footprintAt, type Shape } from '../../../../engine/overcharge/board/footprint';
import { wallsInSight } from '../../../../engine/overcharge/board/sight';
import { type Site, standingOf } from '../../../../engine/overcharge/board/site';
import { hexesApart, type Spot } from '../../../../engine/overcharge/board/space';

/** A unit where it is, or might be. */
export interface Post {
  unit: Shape;
  /** From `shapeKey`. */
  shape: number;
  hex: Hex;
  altitude: number;
  /** The ground's level and the altitude. */
  height: number;
}

/** Under 8, and the same for all that fill the same hexes. */
export const shapeKey = ({ spec: { size }, flipped }: Shape): number =>
  size <= 1 ? 0 : size === 3 ? 1 : size + Number(flipped);

const ONE_HEX: Shape = { spec: { size: 0 }, flipped: false };

export const postOf = (site: Site, unit: Shape, hex: Hex, altitude = 0): Post => ({
  unit,
  shape: shapeKey(unit),
  hex,
  altitude,
  height: (standingOf(site, unit).level[hex] ?? 0) + altitude,
});

export const hexPost = (site: Site, hex: Hex): Post => postOf(site, ONE_HEX, hex);

export const spotAt = ({ unit, hex, height }: Post): Spot => ({ hexes: footprintAt(unit, hex), height });

/** The difference between two hexes' keys tells their offset, which with two shapes tells their distance. */
const KEYS = Int16Array.from(ALL_HEXES, (hex) => axialOf(hex).q * 2 * ROWS + axialOf(hex).r);
const SPAN = 2 * ROWS * (COLUMNS + ROWS);
const gaps = new Uint8Array(64 * 2 * SPAN);

/** The engine's `hexesApart` for two footprints on the board, from a table. */
export function hexGap(a: Post, b: Post): number {
  const key = (8 * a.shape + b.shape) * 2 * SPAN + SPAN + (KEYS[b.hex] as number) - (KEYS[a.hex] as number);
  return (gaps[key] ||= 1 + hexesApart(footprintAt(a.unit, a.hex), footprintAt(b.unit, b.hex))) - 1;
}

/** The engine's `apart`. */
export const gapOf = (a: Post, b: Post): number => Math.max(hexGap(a, b), Math.abs(a.height - b.height));

const SLOT_BITS = 17;
const MOST_ALTITUDE = 3;

/** Each slot holds the last question that fell in it, above two bits for the answer. */
const sightsOn = memoByIdentity<Site, Int32Array>(() => new Int32Array(1 << SLOT_BITS));
const sightsNow = memoLast(sightsOn);

const keyOf = ({ shape, hex, altitude }: Post): number => (hex << 5) | (shape << 2) | altitude;

/** The engine's `wallsInSight`, remembered for whole footprints. */
export function wallsBetween(site: Site, from: Post, to: Post): number {
  if (from.altitude > MOST_ALTITUDE || to.altitude > MOST_ALTITUDE) return wallsInSight(site, spotAt(from), spotAt(to));
  const sights = sightsNow(site);
  const question = (keyOf(from) << 15) | keyOf(to);
  const at = Math.imul(question, 0x9e3779b1) >>> (32 - SLOT_BITS);
  const known = sights[at] as number;
  if (known >>> 2 === question && known !== 0) return (known & 3) - 1;
  const walls = wallsInSight(site, spotAt(from), spotAt(to));
  sights[at] = (question << 2) | (walls + 1);
  return walls;
}
