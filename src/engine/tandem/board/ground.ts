import { memoLast } from '../../core/memo';
import { blockersBetween, distance, gapSquared, isLineClear, neighbours, type Square } from '../../core/square';
import type { Ground } from '../model/battle';
import { battleOf, type State } from '../model/state';
import type { Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import type { Board } from './map';

function masked(base: Uint8Array, squares: readonly Square[]): Uint8Array {
  if (squares.length === 0) return base;
  const mask = base.slice();
  for (const square of squares) mask[square] = 1;
  return mask;
}

const impassable = memoLast((board: Board, { covers, turrets }: Ground) =>
  masked(board.solid, [...covers.flatMap(({ squares }) => squares), ...turrets.map(({ square }) => square)]),
);

const opaque = memoLast((board: Board, smoke: Ground['smoke']) =>
  masked(
    board.walls,
    smoke.map(({ square }) => square),
  ),
);

export const groundIn = ({ state }: Scene): Ground => battleOf(state).ground;

/** T3, T20. 1 where no mech can be, whoever else is on the board. */
export const impassableIn = (scene: Scene): Uint8Array => impassable(boardIn(scene), groundIn(scene));

/** T3, T20. Smoke hides what is in it as well as what is behind it, except from an adjacent square. */
export function hasSight(scene: Scene, from: Square, to: Square, throughSmoke = false): boolean {
  const board = boardIn(scene);
  const { smoke } = groundIn(scene);
  if (throughSmoke || smoke.length === 0 || distance(from, to) <= 1) return isLineClear(from, to, board.walls);
  const blocked = opaque(board, smoke);
  return !blocked[from] && !blocked[to] && isLineClear(from, to, blocked);
}

/** The walls that hide one square from another, or if none does the smoke. */
export function sightBlockers(scene: Scene, from: Square, to: Square): Square[] {
  const board = boardIn(scene);
  const walls = blockersBetween(from, to, board.walls);
  if (walls.length > 0 || distance(from, to) <= 1) return walls;
  const blocked = opaque(board, groundIn(scene).smoke);
  return [...[from, to].filter((end) => blocked[end]), ...blockersBetween(from, to, blocked)];
}

export function unitAt(state: State, square: Square): Unit | undefined {
  for (const unit of state.units) if (unit.square === square && unit.status === 'standing') return unit;
  return undefined;
}

export const isFree = (scene: Scene, square: Square): boolean =>
  impassableIn(scene)[square] === 0 && !unitAt(scene.state, square);

/** Nearest first, and in reading order among equals. */
export const freeSquaresNear = (scene: Scene, square: Square): Square[] =>
  boardIn(scene)
    .squares.filter((each) => isFree(scene, each))
    .sort((a, b) => distance(square, a) - distance(square, b) || gapSquared(square, a) - gapSquared(square, b));

export const isBurning = (scene: Scene, square: Square): boolean =>
  groundIn(scene).fires.some((fire) => fire.square === square);

/** T17. The walls, low cover and Movable Cover next to a square. */
export function coverBeside(scene: Scene, square: Square): Square[] {
  const { terrain } = boardIn(scene);
  const { covers } = groundIn(scene);
  return neighbours(square).filter(
    (next) =>
      terrain[next] === 'wall' || terrain[next] === 'lowCover' || covers.some(({ squares }) => squares.includes(next)),
  );
}

/** T17. The cover that a mech on a square could take against an attack from another. */
export const coverAgainst = (scene: Scene, square: Square, from: Square): Square[] =>
  coverBeside(scene, square).filter((cover) => distance(from, cover) < distance(from, square));

export const isCoveredFrom = (scene: Scene, square: Square, from: Square): boolean =>
  coverAgainst(scene, square, from).length > 0;

/** T30. The squares on or next to the beacon. */
export const isAtBeacon = ({ beacon }: Board, square: Square): boolean =>
  beacon.some((each) => distance(each, square) <= 1);
