import { ALL_HEXES, axialOf, DIRECTIONS, type Hex, HEX_COUNT, OFF_BOARD, stepFrom } from '../../../../engine/core/hex';
import { memo } from '../../../../engine/core/memo';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { exitCost, type Exits, exitsOn, gaitOf } from '../../../../engine/ironsprue/movement/steps';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';

/** The MP between some hexes and every other, with no mech in the way. */
export type WalkCosts = Uint8Array;
export const NO_WAY = 255;

/** Outward from `starts`, or if `inward` the walk to the nearest of them. */
function flood(exits: Exits, starts: readonly Hex[], inward: boolean): WalkCosts {
  const walk = new Uint8Array(HEX_COUNT).fill(NO_WAY);
  for (const hex of starts) walk[hex] = 0;
  const byCost = [[...starts]];
  for (let spent = 0; spent < byCost.length; spent++) {
    for (const hex of byCost[spent] ?? []) {
      if (walk[hex] !== spent) continue;
      for (let direction = 0; direction < 6; direction++) {
        const to = stepFrom(hex, direction);
        if (to === OFF_BOARD) continue;
        const cost = inward ? exitCost(exits, to, (direction + 3) % 6) : exitCost(exits, hex, direction);
        if (cost === 0 || spent + cost >= (walk[to] ?? 0)) continue;
        walk[to] = spent + cost;
        (byCost[spent + cost] ??= []).push(to);
      }
    }
  }
  return walk;
}

/** The ground as one gait finds it. Each walk is worked out once. */
export class Walks {
  private readonly outward: (WalkCosts | undefined)[] = [];
  private readonly inward: (WalkCosts | undefined)[] = [];
  private readonly places = new Map<string, WalkCosts>();
  private readonly lookouts = new Map<number, Hex[]>();
  /** The walk from each hex into each zone. */
  readonly toZones: WalkCosts[];

  constructor(
    readonly exits: Exits,
    zones: readonly (readonly Hex[])[],
  ) {
    this.toZones = zones.map((zone) => flood(exits, zone, true));
  }

  from(start: Hex): WalkCosts {
    return (this.outward[start] ??= flood(this.exits, [start], false));
  }

  to(end: Hex): WalkCosts {
    return (this.inward[end] ??= flood(this.exits, [end], true));
  }

  /** The walk into the nearest of some hexes. */
  into(hexes: readonly Hex[]): WalkCosts {
    return memo(this.places, hexes.join(), () => flood(this.exits, hexes, true));
  }

  /** The furthest that so many MP go in each of the six directions: a sample of where a mech may shoot from next. */
  vantages(start: Hex, mp: number): Hex[] {
    return memo(this.lookouts, mp * HEX_COUNT + start, () => {
      const walk = this.from(start);
      const reached = ALL_HEXES.filter((hex) => (walk[hex] ?? NO_WAY) <= Math.min(mp, NO_WAY - 1));
      const furthest = DIRECTIONS.map((by) => {
        const along = (hex: Hex): number => axialOf(hex).q * (2 * by.q + by.r) + axialOf(hex).r * (by.q + 2 * by.r);
        return reached.reduce((best, hex) => (along(hex) > along(best) ? hex : best), start);
      });
      return [...new Set(furthest)].filter((hex) => hex !== start);
    });
  }
}

const known = new WeakMap<Exits, Walks>();

export function walksOf(scene: Scene, mech: Mech): Walks {
  const board = boardIn(scene);
  const exits = exitsOn(scene.pack, board, gaitOf(scene, mech));
  return memo(known, exits, () => new Walks(exits, board.zones));
}
