import { axialOf, type Hex, neighbours } from '../board/hex';
import { mechAt } from '../model/lookup';
import type { Mech } from '../model/state';
import { boardIn, type Scene } from '../scene';
import { gaitOf, stepCost } from './steps';
import { coneHexes, watchersOf } from './watch';

interface Way {
  cost: number;
  /** Settles equal costs: slag outweighs any number of cone hexes, and those any number of bends. */
  risk: number;
  from: Hex | null;
}

/** The cheapest way to each hex that can be reached. */
export type Reach = ReadonlyMap<Hex, Way>;

const SLAG_RISK = 1_000_000;
const CONE_RISK = 1_000;

function isBend(before: Hex | null, here: Hex, next: Hex): boolean {
  if (before === null) return false;
  const [a, b, c] = [axialOf(before), axialOf(here), axialOf(next)];
  return a.q + c.q !== 2 * b.q || a.r + c.r !== 2 * b.r;
}

/** H2. Floods outward from a hex. Every step costs at least 1, so hexes can be settled a cost at a time. */
export function reachOf(scene: Scene, mech: Mech, budget: number, start = mech.hex): Reach {
  const board = boardIn(scene);
  const gait = gaitOf(scene, mech);
  const watched = new Set(watchersOf(scene, mech).flatMap(({ watcher, watch }) => coneHexes(scene, watcher, watch)));
  const reach = new Map<Hex, Way>([[start, { cost: 0, risk: 0, from: null }]]);
  const byCost: Hex[][] = [[start]];
  for (let spent = 0; spent < byCost.length; spent++) {
    for (const from of byCost[spent] ?? []) {
      const way = reach.get(from);
      if (way?.cost !== spent) continue;
      for (const to of neighbours(from)) {
        const step = stepCost(scene.pack, board, gait, from, to);
        if (!step || spent + step.cost > budget || (to !== mech.hex && mechAt(scene.state, to))) continue;
        const cost = spent + step.cost;
        const danger = (step.terrain === 'slag' ? SLAG_RISK : 0) + (watched.has(to) ? CONE_RISK : 0);
        const risk = way.risk + danger + Number(isBend(way.from, from, to));
        const known = reach.get(to);
        if (known && (known.cost < cost || (known.cost === cost && known.risk <= risk))) continue;
        if (known?.cost !== cost) (byCost[cost] ??= []).push(to);
        reach.set(to, { cost, risk, from });
      }
    }
  }
  return reach;
}

/** The hexes entered on the way to one, or null if it is out of reach. */
export function routeTo(reach: Reach, hex: Hex): Hex[] | null {
  if (!reach.has(hex)) return null;
  const route: Hex[] = [];
  for (let at = hex, from = reach.get(at)?.from; from !== null && from !== undefined; from = reach.get(at)?.from) {
    route.unshift(at);
    at = from;
  }
  return route;
}

/** H2. The cheapest route through each stop in turn, or null if the budget does not cover it. */
export function routeThrough(
  scene: Scene,
  mech: Mech,
  budget: number,
  stops: readonly Hex[],
): { route: Hex[]; cost: number } | null {
  const whole = { route: [] as Hex[], cost: 0 };
  for (const stop of stops) {
    const reach = reachOf(scene, mech, budget - whole.cost, whole.route.at(-1));
    const leg = routeTo(reach, stop);
    if (!leg) return null;
    whole.route.push(...leg);
    whole.cost += reach.get(stop)?.cost ?? 0;
  }
  return whole;
}
