import { ALL_HEXES, type Hex, rowOf, ROWS } from './hex';
import { type Board, terrainAt } from './map';

export const ENDS = ['top', 'bottom'] as const;
export type End = (typeof ENDS)[number];

/** H1. The hexes of one end's deployment rows that a mech can stand on. */
export function deploymentArea(board: Board, end: End, rows: number): Hex[] {
  const inRows = (hex: Hex): boolean => (end === 'top' ? rowOf(hex) < rows : rowOf(hex) >= ROWS - rows);
  return ALL_HEXES.filter((hex) => inRows(hex) && terrainAt(board, hex) !== 'highWall');
}
