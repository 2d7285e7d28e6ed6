import { MOST_COLUMNS, neighbours, shifted, type Square, SQUARE_COUNT, STEPS } from '../../core/square';
import { impassableIn } from '../board/ground';
import { isStanding, type Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import { stepCost, stepRefusal } from './steps';

/** Where a mech can move in one move. */
export interface Reachable {
  /** The squares that it can stop on, cheapest first, without its own. */
  squares: Square[];
  /** The cheapest route to a square, or null if it cannot stop there. */
  routeTo(square: Square): Square[] | null;
  /** What that route costs: 0 for its own square, and Infinity where there is none. */
  costTo(square: Square): number;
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
  const costs = new Uint8Array(SQUARE_COUNT);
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
        costs[to] = total;
        (byCost[total] ??= []).push(to);
      }
    }
  }
  return {
    squares,
    costTo: (square) =>
      square === unit.square || (before[square] && !occupant[square]) ? (costs[square] as number) : Infinity,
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
  let best: { start: Square; step: number; straight: number } | null = null;
  if (to !== unit.square && reach.costTo(to) === Infinity) return null;
  for (const [right, down] of STEPS) {
    for (let at = to, straight = 1, left = unit.spec.move; ; straight++) {
      const start = shifted(at, -right, -down);
      left -= stepCost(scene, at, thrusters);
      if (left < 0 || impassableIn(scene)[start] !== 0 || stepRefusal(scene, unit, start, at)) break;
      if (straight > (best?.straight ?? 0) && reach.costTo(start) <= left) best = { start, step: at - start, straight };
      at = start;
    }
  }
  if (!best) return null;
  const route = reach.routeTo(best.start) ?? [];
  for (let at = best.start; at !== to;) route.push((at += best.step));
  return route;
}
