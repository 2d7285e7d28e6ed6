import { distance, type Square } from '../../../../engine/core/square';
import { deploymentSquares } from '../../../../engine/tandem/flow/deployment';
import type { CommandOf } from '../../../../engine/tandem/model/commands';
import type { DecisionOf } from '../../../../engine/tandem/model/decisions';
import { battleOf, unitOf } from '../../../../engine/tandem/model/state';
import { isStanding } from '../../../../engine/tandem/model/unit';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { bestOf } from '../../../../sim/choose';
import { beaconGround, walkTo } from './walks';

/** A short walk from what the battle is about, out from under the marks, and not on top of a friend. The slowest choose first. */
export function suggestedDeployment(scene: Scene, { side, units }: DecisionOf<'deploy'>): CommandOf<'deploy'> {
  const { state } = scene;
  const board = boardIn(scene);
  const { marks, goal, ground } = battleOf(state);
  const things =
    goal?.kind === 'recover' ? ground.crates : state.units.filter((unit) => unit.side !== side && isStanding(unit));
  const goals =
    board.beacon.length > 0
      ? [beaconGround(board)]
      : goal?.kind === 'escape'
        ? [board.exits]
        : things.map(({ square }) => square);
  const walks = goals.map((each) => walkTo(scene, each));
  const taken = new Map<number, Square>();
  const drawback = (square: Square): number =>
    Math.min(99, ...walks.map((walk) => walk(square))) +
    (marks.some(({ squares }) => squares.includes(square)) ? 5 : 0) +
    ([...taken.values()].some((other) => distance(other, square) <= 1) ? 0.5 : 0);
  const free = new Set(deploymentSquares(scene, side, units.length));
  for (const id of units.toSorted((a, b) => unitOf(state, a).spec.move - unitOf(state, b).spec.move)) {
    const square = bestOf(free, (each) => -drawback(each));
    if (square === undefined) break;
    taken.set(id, square);
    free.delete(square);
  }
  return { type: 'deploy', squares: units.flatMap((id) => taken.get(id) ?? []) };
}
