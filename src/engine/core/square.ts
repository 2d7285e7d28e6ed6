import { memo } from './memo';

export const MOST_COLUMNS = 32;
export const MOST_ROWS = 24;
export const SQUARE_COUNT = MOST_COLUMNS * MOST_ROWS;

/** A square is `row × 32 + column`, whatever the size of its board. */
export type Square = number;
export const NO_SQUARE: Square = -1;

export const columnOf = (square: Square): number => square & 31;
export const rowOf = (square: Square): number => square >> 5;

export function squareAt(column: number, row: number): Square {
  return column >= 0 && column < MOST_COLUMNS && row >= 0 && row < MOST_ROWS ? row * MOST_COLUMNS + column : NO_SQUARE;
}

/** The square so far to the right and down, which may be `NO_SQUARE`. */
export const shifted = (square: Square, right: number, down: number): Square =>
  squareAt(columnOf(square) + right, rowOf(square) + down);

/** A diagonal counts as one. */
export const distance = (from: Square, to: Square): number =>
  Math.max(Math.abs(columnOf(to) - columnOf(from)), Math.abs(rowOf(to) - rowOf(from)));

/** The square of the distance as the crow flies, which tells apart squares that are equally many steps away. */
export const gapSquared = (from: Square, to: Square): number =>
  (columnOf(to) - columnOf(from)) ** 2 + (rowOf(to) - rowOf(from)) ** 2;

/** The eight steps, as right and down. The four along a row or a column come first. */
export const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

const NEIGHBOURS = Array.from({ length: SQUARE_COUNT }, (_, square) =>
  STEPS.map(([right, down]) => shifted(square, right, down)).filter((next) => next !== NO_SQUARE),
);

export const neighbours = (square: Square): readonly Square[] => NEIGHBOURS[square] ?? [];

/** The squares with dx² + dy² ≤ r² + r, in reading order. */
export function circle(centre: Square, radius: number): Square[] {
  const squares: Square[] = [];
  for (let down = -radius; down <= radius; down++) {
    for (let right = -radius; right <= radius; right++) {
      const square = shifted(centre, right, down);
      if (square !== NO_SQUARE && right * right + down * down <= radius * radius + radius) squares.push(square);
    }
  }
  return squares;
}

/** Clockwise on the screen, as the first four `STEPS` are. */
export const HEADINGS = ['east', 'south', 'west', 'north'] as const;
export type Heading = (typeof HEADINGS)[number];

/** A strip that begins at `end` and runs along a heading. It is widened to the right of that heading. */
export function strip(end: Square, heading: Heading, length: number, width: number): Square[] {
  const [right, down] = STEPS[HEADINGS.indexOf(heading)] ?? STEPS[0];
  const squares: Square[] = [];
  for (let along = 0; along < length; along++) {
    for (let across = 0; across < width; across++) {
      const square = shifted(end, right * along - down * across, down * along + right * across);
      if (square !== NO_SQUARE) squares.push(square);
    }
  }
  return squares;
}

/**
 * What a line from centre to centre meets between its ends, as pairs of offsets from its start. A corner gives the two
 * squares that meet there, and a square that it passes through is paired with itself.
 */
function crossings(right: number, down: number): number[] {
  const [columns, rows] = [Math.abs(right), Math.abs(down)];
  const [across, along] = [Math.sign(right), Math.sign(down) * MOST_COLUMNS];
  const pairs: number[] = [];
  for (let column = 0, row = 0, at = 0; column < columns || row < rows;) {
    // Which edge the line reaches first, in integers, so that both ends agree.
    const lead = (2 * column + 1) * rows - (2 * row + 1) * columns;
    if (lead === 0) pairs.push(at + across, at + along);
    if (lead <= 0) [column, at] = [column + 1, at + across];
    if (lead >= 0) [row, at] = [row + 1, at + along];
    if (column < columns || row < rows) pairs.push(at, at);
  }
  return pairs;
}

const lines = new Map<number, number[]>();

/** Whether the line between two centres passes through no blocked square, and between no two that meet at a corner. */
export function isLineClear(from: Square, to: Square, blocked: Uint8Array): boolean {
  const right = columnOf(to) - columnOf(from);
  const down = rowOf(to) - rowOf(from);
  const key = down * 2 * MOST_COLUMNS + right;
  const pairs = lines.get(key) ?? memo(lines, key, () => crossings(right, down));
  for (let i = 0; i < pairs.length; i += 2) {
    if (blocked[from + (pairs[i] as number)] && blocked[from + (pairs[i + 1] as number)]) return false;
  }
  return true;
}

/** The squares for which `isLineClear` says no. */
export function blockersBetween(from: Square, to: Square, blocked: Uint8Array): Square[] {
  const met = crossings(columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)).map((offset) => from + offset);
  return [...new Set(met.filter((square, index) => blocked[square] && blocked[met[index ^ 1] as Square]))];
}
