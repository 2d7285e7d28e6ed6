import { columnOf, rowOf, type Square, squareAt } from '../../core/square';
import type { Board, Terrain } from './map';

/** T30. The ways in which a duel's map may be the same for both sides. */
export const SYMMETRIES = ['halfTurn', 'leftRight', 'topBottom'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export function twinOf({ columns, rows }: Board, symmetry: Symmetry, square: Square): Square {
  const [column, row] = [columnOf(square), rowOf(square)];
  return squareAt(
    symmetry === 'topBottom' ? column : columns - 1 - column,
    symmetry === 'leftRight' ? row : rows - 1 - row,
  );
}

/** One side's deployment squares answer to the other's. */
export function twinTerrain(terrain: Terrain): Terrain {
  if (terrain === 'firstDeployment') return 'secondDeployment';
  return terrain === 'secondDeployment' ? 'firstDeployment' : terrain;
}

export const unevenSquares = (board: Board, symmetry: Symmetry): Square[] =>
  board.squares.filter(
    (square) => board.terrain[twinOf(board, symmetry, square)] !== twinTerrain(board.terrain[square] ?? 'open'),
  );

/** The one that a map has, or comes closest to having. */
export const symmetryOf = (board: Board): Symmetry =>
  SYMMETRIES.reduce((best, next) =>
    unevenSquares(board, next).length < unevenSquares(board, best).length ? next : best,
  );
