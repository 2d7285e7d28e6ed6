import { distance, type Hex, HEX_COUNT } from '../../core/hex';
import { memoLast } from '../../core/memo';
import { type Refusal, refuse } from '../../core/refusal';
import { footprints } from '../board/footprint';
import type { Board } from '../board/map';
import { siteIn, standingOf } from '../board/site';
import { ENEMY, occupancy } from '../board/space';
import type { Ground } from '../model/battle';
import { battleOf } from '../model/state';
import type { Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';
import { hasTrait, strideOf } from '../unit/stats';
import { fallDamage } from './falling';

const roughOn = memoLast((board: Board, wrecks: Ground['wrecks']): Uint8Array => {
  const rough = Uint8Array.from(board.terrain, (terrain) => Number(terrain === 'rough'));
  for (const { hexes } of wrecks) for (const hex of hexes) rough[hex] = 1;
  return rough;
});

const SMOOTH = new Uint8Array(HEX_COUNT);
const NOWHERE: readonly Hex[] = [];

const NO_FIT = refuse('noFit', 'O6', 'All of its footprint must fit, at every step.');
const ENEMY_THERE = refuse('enemyInTheWay', 'O6', 'It cannot pass through an enemy.');
const TOO_STEEP = refuse('tooSteep', 'O7', 'A step climbs no more levels than the mover’s Size, and at least 1.');

/** O6, O7. How one unit walks on the board as it now stands. */
export interface Gait {
  /** Why it cannot step between two adjacent hexes. */
  refusal(from: Hex, to: Hex): Refusal | null;
  cost(from: Hex, to: Hex): number;
  /** How far a step makes it fall, or 0. */
  fall(from: Hex, to: Hex): number;
  /** Whether it is on nobody else there. */
  canStop(hex: Hex): boolean;
}

export function gaitOf(scene: Scene, unit: Unit): Gait {
  const { roughCost, proneCost, climbCost } = scene.pack.numbers.ground;
  const { fits, level } = standingOf(siteIn(scene), unit);
  const all = footprints(unit);
  const filled = occupancy(scene.state, unit);
  const rough = hasTrait(scene, unit, 'sureFooted')
    ? SMOOTH
    : roughOn(boardIn(scene), battleOf(scene.state).ground.wrecks);
  const [stride, pace] = [strideOf(unit), unit.prone ? proneCost : 1];
  const rise = (from: Hex, to: Hex): number => (level[to] ?? 0) - (level[from] ?? 0);
  return {
    refusal(from, to) {
      if (!fits[to]) return NO_FIT;
      for (const hex of all[to] ?? NOWHERE) if (filled[hex] === ENEMY) return ENEMY_THERE;
      return rise(from, to) > stride ? TOO_STEEP : null;
    },
    cost(from, to) {
      let slowed = false;
      for (const hex of all[to] ?? NOWHERE) if (rough[hex] && !all[from]?.includes(hex)) slowed = true;
      return pace * (slowed ? roughCost : 1) + climbCost * Math.max(0, rise(from, to));
    },
    fall: (from, to) => (-rise(from, to) > stride ? -rise(from, to) : 0),
    canStop: (hex) => (all[hex] ?? NOWHERE).every((each) => !filled[each]),
  };
}

export const routeCost = (gait: Gait, from: Hex, route: readonly Hex[]): number =>
  route.reduce((cost, hex, step) => cost + gait.cost(route[step - 1] ?? from, hex), 0);

/** O6, O7. Whatever its cost. A fall needs free ground to land on, and one that hurts ends the route. */
export function routeRefusal(scene: Scene, unit: Unit, route: readonly Hex[]): Refusal | null {
  const gait = gaitOf(scene, unit);
  const occupied = refuse('occupied', 'O6', 'Nobody stops or falls on another.');
  let at = unit.hex;
  if (route.length === 0) return refuse('noRoute', 'O23', 'A move must take at least one step.');
  for (const [step, hex] of route.entries()) {
    if (distance(at, hex) !== 1) return refuse('brokenRoute', 'O6', 'Each step of a route must be to an adjacent hex.');
    const [refusal, fall] = [gait.refusal(at, hex), gait.fall(at, hex)];
    if (refusal) return refusal;
    if (fall > 0 && !gait.canStop(hex)) return occupied;
    if (fallDamage(scene.pack, fall) > 0 && step < route.length - 1)
      return refuse('fallsFirst', 'O10', 'A fall that does damage ends the route.');
    at = hex;
  }
  return gait.canStop(at) ? null : occupied;
}
