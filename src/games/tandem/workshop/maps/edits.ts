import type { Square } from '../../../../engine/core/square';
import { boardOf } from '../../../../engine/tandem/board/map';
import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import { type Symmetry, symmetryOf, unevenSquares } from '../../../../engine/tandem/board/symmetry';
import { undoOn } from '../../../../store/packs/packEditor';
import { endRun } from '../../../../store/undo';
import { packEditor } from '../packEditor';
import { mapShelf, setMapEditor, useMapEditor } from './editor';
import { evened, painted, swept } from './painting';

/** How a stroke is mirrored. On a mission's map it is not. A choice lapses once the map has lost that symmetry. */
export function mirrorOf(map: GameMap, chosen: Symmetry | null): Symmetry | null {
  const board = boardOf(map);
  if (map.use !== 'duel') return null;
  return chosen && unevenSquares(board, chosen).length === 0 ? chosen : symmetryOf(board);
}

/** Carries the brush to a square. All that follows a null `from` is one step to undo. */
export function stroke(square: Square, from: Square | null): void {
  const { terrain, brush, symmetry } = useMapEditor.getState();
  if (from === null) endRun(undoOn(packEditor));
  const paint = (map: GameMap): GameMap =>
    painted(map, swept(boardOf(map), square, from, brush + 1), terrain, mirrorOf(map, symmetry));
  mapShelf.editMap(paint, 'stroke');
}

export function makeEven(symmetry: Symmetry): void {
  mapShelf.editMap((map) => evened(map, symmetry));
  setMapEditor({ symmetry });
}
