import { type Refusal, refuse } from '../../core/refusal';
import { distance, isLineClear, type Square } from '../../core/square';
import { impassableIn, unitAt } from '../board/ground';
import type { Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';

/** T3, T24. */
export const stepCost = (scene: Scene, to: Square, thrusters: boolean): number =>
  !thrusters && boardIn(scene).difficult[to] ? scene.pack.numbers.movement.difficultCost : 1;

export const routeCost = (scene: Scene, route: readonly Square[], thrusters: boolean): number =>
  route.reduce((cost, square) => cost + stepCost(scene, square, thrusters), 0);

/** T3. A mech passes through friends, and cannot stop on one. */
export function stepRefusal(scene: Scene, unit: Unit, from: Square, to: Square): Refusal | null {
  if (distance(from, to) !== 1)
    return refuse('brokenRoute', 'T3', 'Each step of a route must be to an adjacent square.');
  if (impassableIn(scene)[to] !== 0) return refuse('blocked', 'T3', 'No mech can enter that square.');
  if (!isLineClear(from, to, boardIn(scene).walls))
    return refuse('corner', 'T3', 'No mech passes between two walls that touch at a corner.');
  const other = unitAt(scene.state, to);
  return other && other.side !== unit.side ? refuse('enemyInTheWay', 'T3', 'No mech passes through an enemy.') : null;
}

export function routeRefusal(scene: Scene, unit: Unit, route: readonly Square[], thrusters: boolean): Refusal | null {
  let at = unit.square;
  for (const square of route) {
    const refusal = stepRefusal(scene, unit, at, square);
    if (refusal) return refusal;
    at = square;
  }
  if (route.length === 0) return refuse('noRoute', 'T7', 'A move must take at least one step.');
  if ((unitAt(scene.state, at) ?? unit) !== unit) return refuse('occupied', 'T3', 'Only one mech fits on a square.');
  const cost = routeCost(scene, route, thrusters);
  const { move } = unit.spec;
  return cost > move ? refuse('tooFar', 'T7', `That route costs ${cost}, and the mech’s Move is ${move}.`) : null;
}

/** T21. The length of the straight stretch that a route ends in, given the one that led from `last` to `from`. */
export function straightAfter(route: readonly Square[], from: Square, last: Square | null = null, before = 0): number {
  let [straight, at, way] = [before, from, last === null ? 0 : from - last];
  for (const square of route) {
    straight = square - at === way ? straight + 1 : 1;
    way = square - at;
    at = square;
  }
  return straight;
}
