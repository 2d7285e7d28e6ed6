import { type Hex, HEX_COUNT, stepFrom } from '../../core/hex';
import { terrainAt } from '../board/map';
import { isAlive } from '../model/lookup';
import type { Mech } from '../model/state';
import { boardIn, type Scene } from '../scene';
import { exitCost, exitsOn, gaitOf } from './steps';
import { coneOf, watchersOf } from './watch';
import { isFree } from '../battle/areas';
import { flies } from '../mech/stats';

export interface Way {
  hex: Hex;
  cost: number;
  /** Hexes of slag that burn it, hexes entered in a cone, and bends. In that order they settle equal costs. */
  slag: number;
  watched: number;
  bends: number;
  /** That of its last step. */
  direction: number;
  from: Way | null;
}

/** The cheapest way to each hex that can be reached. */
export type Reach = ReadonlyMap<Hex, Way>;

const UNREACHED = 2 ** 30;
/** The cost given to a hex that another mech is in: nothing is cheaper, so no way leads there. */
const TAKEN = -1;

/** For each hex, the cost of the best way found so far, and its place among those of that cost. Every flood reuses them. */
const costs = new Int32Array(HEX_COUNT);
const places = new Int32Array(HEX_COUNT);

const isWatched = (cones: readonly ((hex: Hex) => boolean)[], hex: Hex): boolean => cones.some((covers) => covers(hex));

/**
 * H2. Floods outward from some hexes, and gives the ways cheapest first. Every step costs at least 1, so hexes can be
 * settled a cost at a time. L8: a mech that flies passes over hexes that no way ends in.
 */
export function waysOf(scene: Scene, mech: Mech, budget: number, starts: readonly Hex[] = [mech.hex]): Way[] {
  const board = boardIn(scene);
  const exits = exitsOn(scene.pack, board, gaitOf(scene, mech));
  const cones = watchersOf(scene, mech).map(({ watcher, watch }) => coneOf(scene, watcher, watch));
  costs.fill(UNREACHED);
  const aloft = flies(mech);
  const burns = !mech.spec.perks?.slagShielded;
  if (!aloft)
    for (const other of scene.state.mechs) if (isAlive(other) && other.hex !== mech.hex) costs[other.hex] = TAKEN;
  const byCost: Way[][] = [
    starts.map((hex, place) => {
      costs[hex] = 0;
      places[hex] = place;
      return { hex, cost: 0, slag: 0, watched: 0, bends: 0, direction: -1, from: null };
    }),
  ];
  const settled: Way[] = [];
  for (let spent = 0; spent < byCost.length; spent++) {
    const ways = byCost[spent] as Way[];
    for (let place = 0; place < ways.length; place++) {
      const way = ways[place] as Way;
      if (costs[way.hex] !== spent || places[way.hex] !== place) continue;
      settled.push(way);
      if (spent === budget) continue;
      for (let direction = 0; direction < 6; direction++) {
        const cost = spent + exitCost(exits, way.hex, direction);
        if (cost === spent || cost > budget) continue;
        const hex = stepFrom(way.hex, direction);
        if (cost > (costs[hex] as number)) continue;
        while (byCost.length <= cost) byCost.push([]);
        const peers = byCost[cost] as Way[];
        const slag = (aloft ? 0 : way.slag) + (burns && terrainAt(board, hex) === 'slag' ? 1 : 0);
        const watched = cones.length > 0 && isWatched(cones, hex) ? way.watched + 1 : way.watched;
        const bends = way.from && way.direction !== direction ? way.bends + 1 : way.bends;
        const known = cost === costs[hex] && peers[places[hex] as number];
        if (known && (known.slag - slag || known.watched - watched || known.bends - bends) <= 0) continue;
        costs[hex] = cost;
        places[hex] = peers.length;
        peers.push({ hex, cost, slag, watched, bends, direction, from: way });
      }
    }
  }
  return aloft ? settled.filter(({ hex }) => hex === mech.hex || isFree(scene, hex)) : settled;
}

export const reachOf = (scene: Scene, mech: Mech, budget: number, start = mech.hex): Reach =>
  new Map(waysOf(scene, mech, budget, [start]).map((way) => [way.hex, way]));

/** The hexes entered along a way. */
export function routeOf(way: Way): Hex[] {
  const route: Hex[] = [];
  for (let at = way; at.from; at = at.from) route.push(at.hex);
  return route.reverse();
}

/** The hexes entered on the way to one, or null if it is out of reach. */
export function routeTo(reach: Reach, hex: Hex): Hex[] | null {
  const way = reach.get(hex);
  return way ? routeOf(way) : null;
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
