import { ALL_HEXES, axialOf, DIRECTIONS, type Hex, HEX_COUNT, neighbours } from '../../engine/board/hex';
import { kept } from '../../engine/memo';
import type { Mech } from '../../engine/model/state';
import { type Exits, exitsOn, gaitOf } from '../../engine/movement/steps';
import { boardIn, type Scene } from '../../engine/scene';

/** The MP between some hexes and every other, with no mech in the way. */
export type Walk = Uint8Array;
export const NO_WAY = 255;

function flood(starts: readonly Hex[], stepsFrom: (hex: Hex) => readonly { to: Hex; cost: number }[]): Walk {
  const walk = new Uint8Array(HEX_COUNT).fill(NO_WAY);
  for (const hex of starts) walk[hex] = 0;
  const byCost = [[...starts]];
  for (let spent = 0; spent < byCost.length; spent++) {
    for (const hex of byCost[spent] ?? []) {
      if (walk[hex] !== spent) continue;
      for (const { to, cost } of stepsFrom(hex)) {
        if (spent + cost >= (walk[to] ?? 0)) continue;
        walk[to] = spent + cost;
        (byCost[spent + cost] ??= []).push(to);
      }
    }
  }
  return walk;
}

/** The ground as one gait finds it. Each walk is worked out once. */
export class Walks {
  private readonly outward: (Walk | undefined)[] = [];
  private readonly lookouts = new Map<number, Hex[]>();
  /** The walk from each hex into each zone. */
  readonly toZones: Walk[];

  constructor(
    readonly exits: Exits,
    zones: readonly (readonly Hex[])[],
  ) {
    const entries = (hex: Hex): { to: Hex; cost: number }[] =>
      neighbours(hex).flatMap((from) =>
        (exits[from] ?? []).filter(({ to }) => to === hex).map(({ cost }) => ({ to: from, cost })),
      );
    this.toZones = zones.map((zone) => flood(zone, entries));
  }

  from(start: Hex): Walk {
    return (this.outward[start] ??= flood([start], (hex) => this.exits[hex] ?? []));
  }

  /** The furthest that so many MP go in each of the six directions: a sample of where a mech may shoot from next. */
  vantages(start: Hex, mp: number): Hex[] {
    return kept(this.lookouts, mp * HEX_COUNT + start, () => {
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
  return kept(known, exits, () => new Walks(exits, board.zones));
}
