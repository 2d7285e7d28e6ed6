import { offsetToCube, Orientation } from 'honeycomb-grid';
import { Inconsistency } from './inconsistency';

export const COLUMNS = 32;
export const ROWS = 20;
export const HEX_COUNT = COLUMNS * ROWS;

/** A hex is its place in reading order: `row × 32 + col`. */
export type Hex = number;
export const OFF_BOARD: Hex = -1;

export interface Axial {
  q: number;
  r: number;
}

/** Pointy-top, with odd rows shifted right. */
export const HEX_SHAPE = { orientation: Orientation.POINTY, offset: -1 } as const;

export const ALL_HEXES: readonly Hex[] = Array.from({ length: HEX_COUNT }, (_, hex) => hex);

export const colOf = (hex: Hex): number => hex % COLUMNS;
export const rowOf = (hex: Hex): number => Math.floor(hex / COLUMNS);
export const isOnBoard = (hex: Hex): boolean => Number.isInteger(hex) && hex >= 0 && hex < HEX_COUNT;

export function hexAt(col: number, row: number): Hex {
  return col >= 0 && col < COLUMNS && row >= 0 && row < ROWS ? row * COLUMNS + col : OFF_BOARD;
}

/** Where a half turn of the board takes a hex. */
export const halfTurn = (hex: Hex): Hex => HEX_COUNT - 1 - hex;

const AXIALS: readonly Axial[] = ALL_HEXES.map((hex) => offsetToCube(HEX_SHAPE, { col: colOf(hex), row: rowOf(hex) }))
  // The library's coordinates are floating point, which would make every hex worked out from them slow to use.
  .map(({ q, r }) => ({ q: q | 0, r: r | 0 }));

export function axialOf(hex: Hex): Axial {
  const axial = AXIALS[hex];
  if (!axial) throw new Inconsistency(`hex ${hex} is off the board`);
  return axial;
}

export const fromAxial = (q: number, r: number): Hex => hexAt(q + (r >> 1), r);

export function offsetBetween(from: Hex, to: Hex): Axial {
  const a = axialOf(from);
  const b = axialOf(to);
  return { q: b.q - a.q, r: b.r - a.r };
}

export function shifted(hex: Hex, by: Axial): Hex {
  const { q, r } = axialOf(hex);
  return fromAxial(q + by.q, r + by.r);
}

/** The same as flat tables, since `distance` is asked more than anything else. */
const QS = Int8Array.from(AXIALS, ({ q }) => q);
const RS = Int8Array.from(AXIALS, ({ r }) => r);

export function distance(from: Hex, to: Hex): number {
  const q = (QS[to] ?? axialOf(to).q) - (QS[from] ?? axialOf(from).q);
  const r = (RS[to] as number) - (RS[from] as number);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
}

/** Clockwise on the screen, from due east. */
export const DIRECTIONS: readonly Axial[] = [
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
  { q: 0, r: -1 },
  { q: 1, r: -1 },
];

const STEPS = Int16Array.from(ALL_HEXES.flatMap((hex) => DIRECTIONS.map((by) => shifted(hex, by))));

/** The next hex in one of the six directions, which may be `OFF_BOARD`. */
export const stepFrom = (hex: Hex, direction: number): Hex => STEPS[6 * hex + direction] ?? OFF_BOARD;

const NEIGHBOURS = ALL_HEXES.map((hex) => DIRECTIONS.map((_, direction) => stepFrom(hex, direction)).filter(isOnBoard));

export const neighbours = (hex: Hex): readonly Hex[] => NEIGHBOURS[hex] ?? [];
