import { columnOf, NO_SQUARE, rowOf, type Square, squareAt } from './square';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, and then AA onward, as in a spreadsheet. */
export const columnName = (column: number): string =>
  `${column < LETTERS.length ? '' : 'A'}${LETTERS.charAt(column % LETTERS.length)}`;

/** Such as "F7". A1 is at the top left. */
export const squareName = (square: Square): string => `${columnName(columnOf(square))}${rowOf(square) + 1}`;

/** The square that a person means by a name, or else `NO_SQUARE`. */
export function squareNamed(name: string): Square {
  const [, past, letter, row] = /^(A?)([A-Z])\s*(\d+)$/.exec(name.normalize('NFKC').trim().toUpperCase()) ?? [];
  return letter ? squareAt(LETTERS.indexOf(letter) + (past ? LETTERS.length : 0), Number(row) - 1) : NO_SQUARE;
}
