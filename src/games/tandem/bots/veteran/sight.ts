import { memoByIdentity } from '../../../../engine/core/memo';
import { isLineClear, type Square, SQUARE_COUNT } from '../../../../engine/core/square';
import { groundIn, hasSight } from '../../../../engine/tandem/board/ground';
import type { Board } from '../../../../engine/tandem/board/map';
import type { Unit } from '../../../../engine/tandem/model/unit';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { seesThroughSmoke } from '../../../../engine/tandem/unit/systems';

/** For each square that has been asked about, 1 for every square that no wall hides from it. */
const viewsOn = memoByIdentity<Board, (Uint8Array | undefined)[]>(() => []);

function viewFrom(board: Board, from: Square): Uint8Array {
  const view = new Uint8Array(SQUARE_COUNT);
  for (const to of board.squares) view[to] = Number(isLineClear(from, to, board.walls));
  return view;
}

/** T3, T20. Whether a unit's weapons have sight between one square and each other. */
export function sightOf(scene: Scene, unit: Unit, from: Square): (to: Square) => boolean {
  const board = boardIn(scene);
  const view = (viewsOn(board)[from] ??= viewFrom(board, from));
  if (groundIn(scene).smoke.length === 0 || seesThroughSmoke(scene, unit)) return (to) => view[to] === 1;
  return (to) => view[to] === 1 && hasSight(scene, from, to);
}
