import { defineHex, pointToCube } from 'honeycomb-grid';
import { DIRECTIONS, HEX_SHAPE } from '../../engine/core/hex';
import { type Cell, type Geometry, type Point, pointText } from './geometry';

type Edge = [hex: Cell, side: number];

interface HexGeometry extends Geometry {
  /** The border of a set of hexes, as loops with the hexes on their right. */
  bordersOf: (hexes: Iterable<Cell>) => Edge[][];
  /** Corners `side` and `side + 1` bound the edge that faces `DIRECTIONS[side]`. */
  cornerOf: (hex: Cell, corner: number, radius?: number) => Point;
}

const RADIUS = 32;
const WIDTH = Math.sqrt(3) * RADIUS;
const MARGIN = 24;
const ORIGIN: Point = { x: MARGIN + WIDTH / 2, y: MARGIN + RADIUS };
const Tile = defineHex({ ...HEX_SHAPE, dimensions: RADIUS });

/** Pointy-top hexes with odd rows shifted right, numbered in reading order with `stride` numbers to a row. */
export function hexGeometry(columns: number, rows: number, stride = columns): HexGeometry {
  const at = (col: number, row: number): Cell | null =>
    col >= 0 && col < columns && row >= 0 && row < rows ? row * stride + col : null;
  const atAxial = (q: number, r: number): Cell | null => at(q + (r >> 1), r);
  const hexes = Array.from({ length: stride * rows }, (_, hex) => {
    const { x, y, q, r } = new Tile({ col: hex % stride, row: Math.floor(hex / stride) });
    const around = DIRECTIONS.map((step) => atAxial(q + step.q, r + step.r));
    return { centre: { x: x + ORIGIN.x, y: y + ORIGIN.y }, around };
  });
  const centreOf = (hex: Cell): Point => hexes[hex]?.centre ?? ORIGIN;

  function cornerOf(hex: Cell, corner: number, radius = RADIUS): Point {
    const { x, y } = centreOf(hex);
    const angle = (((corner % 6) * 2 - 1) * Math.PI) / 6;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  }

  function bordersOf(cells: Iterable<Cell>): Edge[][] {
    const region = new Set(cells);
    const walked = new Set<number>();
    const across = (hex: Cell, side: number): Cell => hexes[hex]?.around[side] ?? NaN;
    const loops: Edge[][] = [];
    for (const first of region) {
      for (let firstSide = 0; firstSide < 6; firstSide++) {
        if (region.has(across(first, firstSide))) continue;
        const loop: Edge[] = [];
        let [hex, side] = [first, firstSide];
        while (!walked.has(hex * 6 + side)) {
          walked.add(hex * 6 + side);
          loop.push([hex, side]);
          side = (side + 1) % 6;
          const next = across(hex, side);
          if (region.has(next)) [hex, side] = [next, (side + 4) % 6];
        }
        if (loop.length > 0) loops.push(loop);
      }
    }
    return loops;
  }

  const loopPath = (loop: Edge[]): string => `M${loop.map(([hex, side]) => pointText(cornerOf(hex, side))).join('L')}Z`;

  return {
    cellName: 'hex',
    width: WIDTH * (columns + 0.5) + 2 * MARGIN,
    height: RADIUS * (1.5 * rows + 0.5) + 2 * MARGIN,
    cellRadius: RADIUS,
    middle: (rows >> 1) * stride + (columns >> 1),
    centreOf,
    cornerOf,
    bordersOf,
    outlineOf: (cells) => bordersOf(cells).map(loopPath).join(''),
    cellUnder({ x, y }) {
      const { q, r } = pointToCube(Tile.settings, { x: x - ORIGIN.x, y: y - ORIGIN.y });
      return atAxial(q, r);
    },
    neighbourOf: (hex, [right, down]) => at((hex % stride) + right, Math.floor(hex / stride) + down),
  };
}
