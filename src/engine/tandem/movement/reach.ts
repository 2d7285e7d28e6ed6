import { MOST_COLUMNS, neighbours, shifted, type Square, SQUARE_COUNT, STEPS } from '../../core/square';
import { impassableIn } from '../board/ground';
import { isStanding, type Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import { routeRefusal } from './steps';

/** Where a mech can move in one move. */
export interface Reachable {
  /** The squares that it can stop on, cheapest first, without its own. */
  squares: Square[];
  /** The cheapest route to a square, or null if it cannot stop there. */
  routeTo(square: Square): Square[] | null;
}

const [FRIEND, ENEMY] = [1, 2];

/** T3, T7. It asks nothing of the turn, so it also tells where an enemy could go. `move` overrides the mech's own. */
export function reachable(scene: Scene, unit: Unit, thrusters = false, move = unit.spec.move): Reachable {
  const { walls, difficult } = boardIn(scene);
  const impassable = impassableIn(scene);
  const slow = thrusters ? 1 : scene.pack.numbers.movement.difficultCost;
  const occupant = new Uint8Array(SQUARE_COUNT);
  for (const other of scene.state.units)
    if (isStanding(other)) occupant[other.square] = other.side === unit.side ? FRIEND : ENEMY;
  /** The square that each is entered from, plus one. A step costs what its square does, so the first way in is the cheapest. */
  const before = new Int16Array(SQUARE_COUNT);
  const byCost: Square[][] = [[unit.square]];
  const squares: Square[] = [];
  before[unit.square] = unit.square + 1;
  for (let cost = 0; cost <= move; cost++) {
    for (const from of byCost[cost] ?? []) {
      if (!occupant[from]) squares.push(from);
      if (cost === move) continue;
      for (const to of neighbours(from)) {
        if (before[to] || impassable[to] || occupant[to] === ENEMY) continue;
        const across = (to % MOST_COLUMNS) - (from % MOST_COLUMNS);
        const total = cost + (difficult[to] ? slow : 1);
        if (total > move || (walls[from + across] && walls[to - across])) continue;
        before[to] = from + 1;
        (byCost[total] ??= []).push(to);
      }
    }
  }
  return {
    squares,
    routeTo(square) {
      if (!before[square] || occupant[square]) return null;
      const route: Square[] = [];
      for (let at = square; at !== unit.square; at = (before[at] as number) - 1) route.push(at);
      return route.reverse();
    },
  };
}

/** T21. The legal route to a square that ends in the longest straight stretch, for a Charge. */
export function chargingRoute(
  scene: Scene,
  unit: Unit,
  reach: Reachable,
  to: Square,
  thrusters = false,
): Square[] | null {
  let best: Square[] | null = null;
  let longest = 0;
  for (const [right, down] of STEPS) {
    const stretch = [to];
    for (let straight = 1; straight <= unit.spec.move; straight++) {
      const start = shifted(to, -right * straight, -down * straight);
      if (impassableIn(scene)[start] !== 0) break;
      const approach: Square[] | false | null =
        straight > longest && (start === unit.square ? [] : reach.routeTo(start));
      if (approach && approach.length + straight <= unit.spec.move) {
        const route = [...approach, ...stretch];
        if (!routeRefusal(scene, unit, route, thrusters)) [best, longest] = [route, straight];
      }
      stretch.unshift(start);
    }
  }
  return best;
}
