import { memo, memoByIdentity } from '../../../../engine/core/memo';
import { columnOf, neighbours, type Square, SQUARE_COUNT } from '../../../../engine/core/square';
import { impassableIn, isAtBeacon } from '../../../../engine/tandem/board/ground';
import type { Board } from '../../../../engine/tandem/board/map';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';

type Goal = Square | readonly Square[];

const NO_WAY = 99;
/** Movable Cover can be lifted and a turret shot away, so they lengthen a walk and do not end it. */
const OBSTACLE = 6;

function measure(scene: Scene, goals: readonly Square[]): Uint8Array {
  const { solid, walls, difficult } = boardIn(scene);
  const impassable = impassableIn(scene);
  const { difficultCost } = scene.pack.numbers.movement;
  const costs = new Uint8Array(SQUARE_COUNT).fill(NO_WAY);
  const byCost: Square[][] = [[...goals]];
  for (const goal of goals) costs[goal] = 0;
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const to of byCost[cost] ?? []) {
      const total = cost + (impassable[to] ? OBSTACLE : difficult[to] ? difficultCost : 1);
      for (const from of neighbours(to)) {
        const across = columnOf(from) - columnOf(to);
        if ((costs[from] as number) <= total || solid[from] || (walls[to + across] && walls[from - across])) continue;
        costs[from] = total;
        (byCost[total] ??= []).push(from);
      }
    }
  }
  return costs;
}

const walksUnder = memoByIdentity(() => new WeakMap<Uint8Array, Map<Goal, Uint8Array>>());

/** What it costs to walk to a goal from each square, round the walls. A list is remembered by its identity. */
export function walkTo(scene: Scene, goal: Goal): (from: Square) => number {
  const known = memo(walksUnder(scene.pack), impassableIn(scene), () => new Map<Goal, Uint8Array>());
  const costs = memo(known, goal, () => measure(scene, typeof goal === 'number' ? [goal] : goal));
  return (from) => costs[from] ?? NO_WAY;
}

/** T30. The squares from which a mech holds the beacon. */
export const beaconGround = memoByIdentity((board: Board): readonly Square[] =>
  board.squares.filter((square) => !board.solid[square] && isAtBeacon(board, square)),
);
