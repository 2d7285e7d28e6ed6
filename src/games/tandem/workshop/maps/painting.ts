import { columnOf, distance, rowOf, shifted, type Square, squareAt } from '../../../../engine/core/square';
import { type Board, boardOf, isOnMap, type Terrain, TERRAINS } from '../../../../engine/tandem/board/map';
import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import { type Symmetry, twinOf, twinTerrain } from '../../../../engine/tandem/board/symmetry';

/** Open ground, with what a duel needs, so that it can be played at once. */
export function blankMap(id: string, name: string): GameMap {
  const [open, ends, beacon] = ['.'.repeat(21), `11${'.'.repeat(17)}22`, `11${'.'.repeat(8)}B${'.'.repeat(8)}22`];
  const half = [open, open, open, open, ends, ends];
  const terrain = [...half, beacon, ...half.toReversed()];
  return { format: 'ironsprue/map', version: 1, system: 'tandem', id, name, use: 'duel', terrain };
}

/** The squares under a brush that is drawn from one square to another, so that a quick drag leaves no gap. */
export function swept(board: Board, to: Square, from: Square | null, width: number): Square[] {
  const start = from ?? to;
  const steps = distance(start, to);
  const along = (of: (square: Square) => number, step: number): number =>
    Math.round(of(start) + ((of(to) - of(start)) * step) / Math.max(1, steps));
  const line = Array.from({ length: steps + 1 }, (_, step) => squareAt(along(columnOf, step), along(rowOf, step)));
  const offsets = Array.from({ length: width }, (_, place) => place - Math.floor((width - 1) / 2));
  const under = line.flatMap((square) =>
    offsets.flatMap((down) => offsets.map((right) => shifted(square, right, down))),
  );
  return [...new Set(under)].filter((square) => isOnMap(board, square));
}

function redrawn(
  map: GameMap,
  columns: number,
  rows: number,
  terrainAt: (column: number, row: number) => Terrain | null | undefined,
): GameMap {
  const line = (row: number): string =>
    Array.from({ length: columns }, (_, column) => TERRAINS[terrainAt(column, row) ?? 'open']).join('');
  return { ...map, terrain: Array.from({ length: rows }, (_, row) => line(row)) };
}

/** T30. Paints these squares, and with a symmetry their twins. A square that is its own twin is no side's to deploy on. */
export function painted(
  map: GameMap,
  squares: readonly Square[],
  terrain: Terrain,
  symmetry: Symmetry | null,
): GameMap {
  const board = boardOf(map);
  const wet = new Map<Square, Terrain>();
  for (const square of squares) {
    const twin = symmetry ? twinOf(board, symmetry, square) : null;
    if (twin === square && twinTerrain(terrain) !== terrain) continue;
    if (twin !== null) wet.set(twin, twinTerrain(terrain));
    wet.set(square, terrain);
  }
  return redrawn(map, board.columns, board.rows, (column, row) => {
    const square = squareAt(column, row);
    return wet.get(square) ?? board.terrain[square];
  });
}

/** T30. Makes a map symmetric, by copying its left half over the right, or its top half over the bottom. */
export function evened(map: GameMap, symmetry: Symmetry): GameMap {
  const board = boardOf(map);
  const rank = (square: Square): number =>
    symmetry === 'topBottom' ? square : columnOf(square) * board.rows + rowOf(square);
  return redrawn(map, board.columns, board.rows, (column, row) => {
    const square = squareAt(column, row);
    const twin = twinOf(board, symmetry, square);
    const [own, mirrored] = [board.terrain[square], twinTerrain(board.terrain[twin] ?? 'open')];
    if (twin === square) return own === mirrored ? own : 'open';
    return rank(square) < rank(twin) ? own : mirrored;
  });
}

const RIM = 2;

/**
 * Without a symmetry, a map grows and shrinks at the right and the bottom, so that a mission's forces keep their
 * squares. With one it does so just inside its rim, so that it keeps its deployment squares and its middle.
 */
export function resized(map: GameMap, columns: number, rows: number, symmetry: Symmetry | null): GameMap {
  const board = boardOf(map);
  const source = (at: number, was: number, is: number): number => {
    if (!symmetry || at < RIM) return at;
    if (2 * at >= is) return was - 1 - source(is - 1 - at, was, is);
    const centred = at + Math.ceil(was / 2) - Math.ceil(is / 2);
    return centred < RIM ? NaN : centred;
  };
  const stretched = redrawn(
    map,
    columns,
    rows,
    (column, row) => board.terrain[squareAt(source(column, board.columns, columns), source(row, board.rows, rows))],
  );
  return symmetry ? evened(stretched, symmetry) : stretched;
}
