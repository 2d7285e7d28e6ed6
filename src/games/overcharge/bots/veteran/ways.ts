import { ALL_HEXES, type Hex, HEX_COUNT, neighbours } from '../../../../engine/core/hex';
import { memo, memoLast } from '../../../../engine/core/memo';
import { footprintAt } from '../../../../engine/overcharge/board/footprint';
import type { Board } from '../../../../engine/overcharge/board/map';
import { NO_WALL, type Site, siteIn, standingOf } from '../../../../engine/overcharge/board/site';
import { hexesApart } from '../../../../engine/overcharge/board/space';
import { battleOf } from '../../../../engine/overcharge/model/state';
import { isMech, type Unit } from '../../../../engine/overcharge/model/unit';
import { fallDamage } from '../../../../engine/overcharge/movement/falling';
import { gaitOf } from '../../../../engine/overcharge/movement/steps';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { gapOf, hexPost, type Post, postOf, shapeKey, spotAt, wallsBetween } from './geometry';

/** The Speed that it takes to get somewhere, from each hex. */
export type Way = Uint8Array;

/** What a place counts as when there is no way from it, before the distance that is left. */
export const NO_WAY = 120;
const FURTHEST = 255;

/** The most Speed that a pilot will walk from their mech for an errand. */
export const STROLL = 6;

/** One Size on an empty map, where a door that it can use is only a delay. */
interface Walker {
  unit: Unit;
  site: Site;
  /** The hexes that it fits on, and for each the steps that lead to it, as a hex and then a cost. */
  places: Hex[];
  steps: number[][];
  ways: Map<number, Way>;
}

function makeWalker(scene: Scene, from: Unit): Walker {
  const { things, hexes, hazards } = boardIn(scene);
  const battle = battleOf(scene.state);
  const unit: Unit = { ...from, prone: false, gear: [], partner: null };
  const open = things.flatMap(({ kind, onFoot }, n) => (kind === 'door' && !(onFoot && isMech(unit)) ? [n] : []));
  const ground = { open, gone: [], terminals: [], wrecks: [] };
  const empty = { pack: scene.pack, state: { ...scene.state, units: [], battle: { ...battle, ground } } };
  const [site, gait] = [siteIn(empty), gaitOf(empty, unit)];
  const { fits } = standingOf(site, unit);
  const steps = ALL_HEXES.map((to) => {
    if (!fits[to]) return [];
    const delay =
      Number(footprintAt(unit, to).some((hex) => hazards[hex])) + 2 * Number(open.some((n) => things[n]?.hex === to));
    return neighbours(to)
      .filter((hex) => fits[hex] && !gait.refusal(hex, to) && fallDamage(scene.pack, gait.fall(hex, to)) === 0)
      .flatMap((hex) => [hex, gait.cost(hex, to) + delay]);
  });
  return { unit, site, places: hexes.filter((hex) => fits[hex]), steps, ways: new Map() };
}

const walkers = new WeakMap<Pack, Map<Board, Walker[]>>();
const walkersOn = memoLast((pack: Pack, board: Board) =>
  memo(
    memo(walkers, pack, () => new Map<Board, Walker[]>()),
    board,
    (): Walker[] => [],
  ),
);

const walkerOf = (scene: Scene, unit: Unit): Walker =>
  (walkersOn(scene.pack, boardIn(scene))[2 * unit.spec.size + (shapeKey(unit) > 1 ? Number(unit.flipped) : 0)] ??=
    makeWalker(scene, unit));

/** Spreads out from what each place costs to end on. */
function spread({ places, steps }: Walker, costAt: (hex: Hex) => number): Way {
  const way = new Uint8Array(HEX_COUNT).fill(FURTHEST);
  const byCost: Hex[][] = [];
  const lower = (hex: Hex, cost: number): void => {
    if (cost >= (way[hex] as number)) return;
    way[hex] = cost;
    (byCost[cost] ??= []).push(hex);
  };
  for (const hex of places) lower(hex, costAt(hex));
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const hex of byCost[cost] ?? []) {
      const into = way[hex] === cost ? (steps[hex] as number[]) : [];
      for (let at = 0; at < into.length; at += 2) lower(into[at] as Hex, cost + (into[at + 1] as number));
    }
  }
  return way;
}

const [NEXT_TO, EXITS, BY_FOOT, TOWARDS] = [0, 1, 2, 3];

function wayOf(walker: Walker, kind: number, to: Hex, costAt: (post: Post, goal: Post) => number): Way {
  const { site, unit, ways } = walker;
  return memo(ways, kind * HEX_COUNT + to, () => {
    const goal = hexPost(site, to);
    return spread(walker, (hex) => costAt(postOf(site, unit, hex), goal));
  });
}

/** To a hex or the next. Where that cannot be done, it leads as near as can be. */
export const wayNextTo = (scene: Scene, unit: Unit, hex: Hex): Way =>
  wayOf(walkerOf(scene, unit), NEXT_TO, hex, (post, goal) => {
    const gap = gapOf(post, goal);
    return gap <= 1 ? 0 : NO_WAY + 3 * gap;
  });

/** To somewhere near a hex and in sight of it, so it leads around walls to an enemy whom it cannot get next to. */
export function wayTowards(scene: Scene, unit: Unit, hex: Hex): Way {
  const walker = walkerOf(scene, unit);
  return wayOf(walker, TOWARDS, hex, (post, goal) => {
    const gap = gapOf(post, goal);
    return gap <= 4 && wallsBetween(walker.site, post, goal) === NO_WALL ? 2 * Math.max(0, gap - 1) : 20 + 2 * gap;
  });
}

export function wayOut(scene: Scene, unit: Unit): Way {
  const { exits } = boardIn(scene);
  return wayOf(walkerOf(scene, unit), EXITS, 0, (post) => {
    const gap = hexesApart(spotAt(post).hexes, exits);
    return gap === 0 ? 0 : NO_WAY + 3 * gap;
  });
}

/** The hexes that a pilot could get out onto. */
export function doorsteps({ walls, board }: Site, { unit, hex, height }: Post): Hex[] {
  const filled = footprintAt(unit, hex);
  const steps: Hex[] = [];
  for (const from of filled) {
    for (const to of neighbours(from)) {
      const isStep = walls[to] === NO_WALL && Math.abs((board.height[to] as number) - height) <= 1;
      if (isStep && !filled.includes(to) && !steps.includes(to)) steps.push(to);
    }
  }
  return steps;
}

/** A pilot's step takes as long as this many of a mech's, and must be taken twice. */
export const FOOT_STEP = 3;

/** For a mech to where its pilot can best go on, on foot, to a hex or the next. */
export function wayByFoot(scene: Scene, mech: Unit, pilot: Unit, hex: Hex): Way {
  const walker = walkerOf(scene, mech);
  return wayOf(walker, BY_FOOT, hex, (post) => {
    const onFoot = wayNextTo(scene, pilot, hex);
    const steps = doorsteps(walker.site, post).map((each) => onFoot[each] as number);
    return FOOT_STEP * Math.min(NO_WAY / FOOT_STEP, ...steps);
  });
}
