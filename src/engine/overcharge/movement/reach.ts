import { type Hex, HEX_COUNT, neighbours } from '../../core/hex';
import { footprintAt } from '../board/footprint';
import type { Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import { hasTrait } from '../unit/stats';
import { fallDamage } from './falling';
import { gaitOf } from './steps';

/** Where a unit can walk. */
export interface Reachable {
  /** The hexes that it can stop on, cheapest first, without its own. */
  hexes: Hex[];
  /** Infinity if it cannot get there. */
  costTo(hex: Hex): number;
  /** Whether the route to a hex in reach meets a hazard, or a fall that hurts. */
  isRisky(hex: Hex): boolean;
  /** The cheapest route, or null if it cannot stop there. Of those as cheap, it is the one with the fewest hazards. */
  routeTo(hex: Hex): Hex[] | null;
}

/** O6, O7. For so much Speed. It asks nothing of the turn, and takes no fall that would hurt unless `leaping`. */
export function reachable(scene: Scene, unit: Unit, speed: number, leaping = false): Reachable {
  const gait = gaitOf(scene, unit);
  const { hazards, map } = boardIn(scene);
  const isWary = map.hazards.length > 0 && !hasTrait(scene, unit, 'sealed');
  const costs = new Uint16Array(HEX_COUNT).fill(speed + 1);
  const risks = new Uint8Array(HEX_COUNT);
  const before = new Int16Array(HEX_COUNT);
  const hurt = new Uint8Array(HEX_COUNT);
  const byCost: Hex[][] = [[unit.hex]];
  const hexes: Hex[] = [];
  costs[unit.hex] = 0;
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const from of byCost[cost] ?? []) {
      if (costs[from] !== cost) continue;
      if (cost > 0 && gait.canStop(from)) hexes.push(from);
      if (hurt[from]) continue;
      for (const to of neighbours(from)) {
        const known = costs[to] as number;
        if (known <= cost || gait.refusal(from, to)) continue;
        const total = cost + gait.cost(from, to);
        const fall = gait.fall(from, to);
        const hurts = fall > 0 && fallDamage(scene.pack, fall) > 0;
        if (total > known || total > speed || (hurts && !leaping) || (fall > 0 && !gait.canStop(to))) continue;
        const risk =
          (risks[from] as number) + Number(hurts || (isWary && footprintAt(unit, to).some((hex) => hazards[hex])));
        if (total === known && risk >= (risks[to] as number)) continue;
        if (total < known) (byCost[total] ??= []).push(to);
        costs[to] = total;
        risks[to] = risk;
        before[to] = from;
        hurt[to] = Number(hurts);
      }
    }
  }
  const costTo = (hex: Hex): number => ((costs[hex] ?? Infinity) <= speed ? (costs[hex] as number) : Infinity);
  return {
    hexes,
    costTo,
    isRisky: (hex) => risks[hex] !== 0,
    routeTo(hex) {
      if (hex === unit.hex || costTo(hex) === Infinity || !gait.canStop(hex)) return null;
      const route: Hex[] = [];
      for (let at = hex; at !== unit.hex; at = before[at] as number) route.push(at);
      return route.reverse();
    },
  };
}
