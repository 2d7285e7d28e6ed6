import { type Hex, HEX_COUNT } from '../board/hex';
import { isAlive } from '../model/lookup';
import type { Mech } from '../model/state';
import { boardIn, type Scene } from '../scene';
import { exitsOn, gaitOf } from './steps';
import { coneOf, watchersOf } from './watch';

export interface Way {
  hex: Hex;
  cost: number;
  /** Hexes of slag entered, hexes entered in a cone, and bends. In that order they settle equal costs. */
  slag: number;
  watched: number;
  bends: number;
  /** That of its last step. */
  direction: number;
  from: Way | null;
}

/** The cheapest way to each hex that can be reached. */
export type Reach = ReadonlyMap<Hex, Way>;

/** Stands in for the way to a hex that another mech is in: nothing is cheaper, so nothing replaces it. */
const TAKEN: Way = { hex: -1, cost: -1, slag: 0, watched: 0, bends: 0, direction: -1, from: null };

/**
 * H2. Floods outward from a hex, and gives the ways cheapest first. Every step costs at least 1, so hexes can be
 * settled a cost at a time.
 */
export function waysOf(scene: Scene, mech: Mech, budget: number, start = mech.hex): Way[] {
  const exits = exitsOn(scene.pack, boardIn(scene), gaitOf(scene, mech));
  const cones = watchersOf(scene, mech).map(({ watcher, watch }) => coneOf(scene, watcher, watch));
  const isWatched = cones.length > 0 ? (hex: Hex): boolean => cones.some((covers) => covers(hex)) : null;
  const best = new Array<Way | undefined>(HEX_COUNT);
  for (const other of scene.state.mechs) if (isAlive(other) && other.hex !== mech.hex) best[other.hex] = TAKEN;
  const byCost: Way[][] = [
    [(best[start] = { hex: start, cost: 0, slag: 0, watched: 0, bends: 0, direction: -1, from: null })],
  ];
  const settled: Way[] = [];
  for (let spent = 0; spent < byCost.length; spent++) {
    for (const way of byCost[spent] ?? []) {
      if (best[way.hex] !== way) continue;
      settled.push(way);
      if (spent === budget) continue;
      for (const exit of exits[way.hex] ?? []) {
        const hex = exit.to;
        const cost = spent + exit.cost;
        const known = best[hex];
        if (cost > budget || (known && known.cost < cost)) continue;
        const slag = exit.slag ? way.slag + 1 : way.slag;
        const watched = isWatched?.(hex) ? way.watched + 1 : way.watched;
        const bends = way.from && way.direction !== exit.direction ? way.bends + 1 : way.bends;
        if (known?.cost === cost && (known.slag - slag || known.watched - watched || known.bends - bends) <= 0)
          continue;
        (byCost[cost] ??= []).push(
          (best[hex] = { hex, cost, slag, watched, bends, direction: exit.direction, from: way }),
        );
      }
    }
  }
  return settled;
}

export const reachOf = (scene: Scene, mech: Mech, budget: number, start = mech.hex): Reach =>
  new Map(waysOf(scene, mech, budget, start).map((way) => [way.hex, way]));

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
