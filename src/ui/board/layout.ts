import { defineHex, pointToCube } from 'honeycomb-grid';
import {
  ALL_HEXES,
  axialOf,
  COLUMNS,
  DIRECTIONS,
  fromAxial,
  type Hex,
  HEX_SHAPE,
  ROWS,
  shifted,
} from '../../engine/core/hex';

export interface Point {
  x: number;
  y: number;
}

/** From a hex's centre to a corner, in board pixels. */
export const HEX_RADIUS = 32;
const HEX_WIDTH = Math.sqrt(3) * HEX_RADIUS;
const MARGIN = 24;
export const BOARD_WIDTH = HEX_WIDTH * (COLUMNS + 0.5) + 2 * MARGIN;
export const BOARD_HEIGHT = HEX_RADIUS * (1.5 * ROWS + 0.5) + 2 * MARGIN;

const ORIGIN: Point = { x: MARGIN + HEX_WIDTH / 2, y: MARGIN + HEX_RADIUS };
const Tile = defineHex({ ...HEX_SHAPE, dimensions: HEX_RADIUS });
const CENTRES = ALL_HEXES.map((hex): Point => {
  const { x, y } = new Tile(axialOf(hex));
  return { x: x + ORIGIN.x, y: y + ORIGIN.y };
});

export const centreOf = (hex: Hex): Point => CENTRES[hex] ?? ORIGIN;

export function hexUnder({ x, y }: Point): Hex {
  const { q, r } = pointToCube(Tile.settings, { x: x - ORIGIN.x, y: y - ORIGIN.y });
  return fromAxial(q, r);
}

/** Corners `side` and `side + 1` bound the edge that faces `DIRECTIONS[side]`. */
export function cornerOf(hex: Hex, corner: number, radius = HEX_RADIUS): Point {
  const { x, y } = centreOf(hex);
  const angle = (((corner % 6) * 2 - 1) * Math.PI) / 6;
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
}

export const pointText = ({ x, y }: Point): string => `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;

export function hexPath(hex: Hex, radius = HEX_RADIUS): string {
  return `M${DIRECTIONS.map((_, corner) => pointText(cornerOf(hex, corner, radius))).join('L')}Z`;
}

/** The border of a set of hexes as closed loops, to stroke or to fill. */
export function regionPath(hexes: Iterable<Hex>): string {
  const region = new Set(hexes);
  const walked = new Set<number>();
  const across = (hex: Hex, side: number): Hex => shifted(hex, DIRECTIONS[side] ?? { q: 0, r: 0 });
  let path = '';
  for (const first of region) {
    for (let firstSide = 0; firstSide < 6; firstSide++) {
      if (region.has(across(first, firstSide))) continue;
      const corners: string[] = [];
      let [hex, side] = [first, firstSide];
      while (!walked.has(hex * 6 + side)) {
        walked.add(hex * 6 + side);
        corners.push(pointText(cornerOf(hex, side)));
        side = (side + 1) % 6;
        const next = across(hex, side);
        if (region.has(next)) [hex, side] = [next, (side + 4) % 6];
      }
      if (corners.length > 0) path += `M${corners.join('L')}Z`;
    }
  }
  return path;
}
