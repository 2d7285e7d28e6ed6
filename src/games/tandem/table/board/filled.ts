import { neighbours, type Square } from '../../../../engine/core/square';
import { isFree } from '../../../../engine/tandem/board/ground';
import { isOnMap } from '../../../../engine/tandem/board/map';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';

/** Some squares with the walls and mechs that they surround, so that an outline does not go round each of those. */
export function filled(scene: Scene, squares: readonly Square[]): Square[] {
  const board = boardIn(scene);
  const region = new Set(squares);
  const isOutside = (square: Square): boolean => isOnMap(board, square) && isFree(scene, square) && !region.has(square);
  // A set's loop also visits what is added to it, which fills a thick wall.
  for (const square of region)
    for (const next of neighbours(square))
      if (isOnMap(board, next) && !isFree(scene, next) && !neighbours(next).some(isOutside)) region.add(next);
  return [...region];
}
