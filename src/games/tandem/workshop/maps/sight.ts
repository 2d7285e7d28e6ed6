import { isLineClear, type Square } from '../../../../engine/core/square';
import { boardOf } from '../../../../engine/tandem/board/map';
import type { GameMap } from '../../../../engine/tandem/board/mapSchema';

export interface SightView {
  eye: Square;
  unseen: Square[];
  /** Of the squares that a mech can stand on. */
  share: number;
}

/** T3. What a mech on this square would see. */
export function viewFrom(map: GameMap, eye: Square | null): SightView | null {
  const { squares, solid, walls } = boardOf(map);
  if (eye === null || solid[eye] !== 0) return null;
  const unseen = squares.filter((square) => !isLineClear(eye, square, walls));
  const ground = (all: readonly Square[]): number => all.filter((square) => !solid[square]).length;
  return { eye, unseen, share: 1 - ground(unseen) / ground(squares) };
}
