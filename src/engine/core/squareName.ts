import { columnOf, NO_SQUARE, rowOf, type Square, squareAt } from './square';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, and then AA onward, as in a spreadsheet. */
export const columnName = (column: number): string =>
  `${column < LETTERS.length ? '' : 'A'}${LETTERS.charAt(column % LETTERS.length)}`;

/** Such as "F7". A1 is at the top left. */
export const squareName = (square: Square): string => `${columnName(columnOf(square))}${rowOf(square) + 1}`;

/** The column and the row that a person means by a name, on a board of any shape. */
export function placeNamed(name: string): { column: number; row: number } | null {
  const [, past, letter, row] = /^(A?)([A-Z])\s*(\d+)$/.exec(name.normalize('NFKC').trim().toUpperCase()) ?? [];
  return letter ? { column: LETTERS.indexOf(letter) + (past ? LETTERS.length : 0), row: Number(row) - 1 } : null;
}

/** The square of that name, or else `NO_SQUARE`. */
export function squareNamed(name: string): Square {
  const place = placeNamed(name);
  return place ? squareAt(place.column, place.row) : NO_SQUARE;
}
