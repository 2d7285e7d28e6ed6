import { ALL_HEXES, COLUMNS, type Hex, ROWS } from '../../core/hex';
import { type Board, terrainAt } from './map';

export const ENDS = ['top', 'bottom'] as const;
export type End = (typeof ENDS)[number];

export const endRows = (end: End, rows: number): Hex[] =>
  end === 'top' ? ALL_HEXES.slice(0, rows * COLUMNS) : ALL_HEXES.slice(Math.max(0, ROWS - rows) * COLUMNS);

/** H1. The hexes of one end's deployment rows that a mech can stand on. */
export function deploymentArea(board: Board, end: End, rows: number): Hex[] {
  return endRows(end, rows).filter((hex) => terrainAt(board, hex) !== 'highWall');
}
