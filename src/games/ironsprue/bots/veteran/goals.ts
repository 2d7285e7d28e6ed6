import { distance, type Hex } from '../../../../engine/core/hex';
import { opponent, type Side } from '../../../../engine/core/sides';
import { goalHexes, homeHexes } from '../../../../engine/ironsprue/battle/areas';
import { exitCount, quarryOf, roundsOf } from '../../../../engine/ironsprue/battle/goals';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import { alliesOf, battleOf, isAlive, teamOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { armamentOf } from './firepower';
import { NO_WAY, type WalkCosts, walksOf } from './walks';
import type { Judge } from './worth';

/** Where a mech should be. */
export interface Ground {
  /** What ending an activation in a hex is worth. */
  at(hex: Hex): number;
  /** The MP from a hex to where it is making for with so many, or `NO_WAY` if it is making for nowhere. */
  toGoal: (hex: Hex, mp: number) => number;
}

/** Past so many hexes from the enemy, a mech is as safe as it can be. */
const SAFE = 24;
/** An escort is content within so many hexes. */
const ESCORT = 4;
/** The share of the goal's worth that a mech adds in a zone that an ally is already sure to end in. */
const BACKING = 0.5;

/** L3. The walk to the zone that must be held, or to the exit. */
export const walkToGoal = (scene: Scene, mech: Mech): WalkCosts => walksOf(scene, mech).into(goalHexes(scene));

/** Where the mechs of a side are or, before any is placed, about where they will be. */
function whereabouts(scene: Scene, side: Side, among = teamOf(scene.state, side)): Hex[] {
  const standing = among.filter(isAlive);
  return standing.length > 0
    ? standing.map(({ hex }) => hex)
    : homeHexes(scene, side).filter((_, at, all) => at === all.length >> 1);
}

/** The share of the goal that is lost by being so many MP from it: none at a walk, and all once Boosts will not do. */
function lateness(scene: Scene, mech: Mech, away: number, moves: number): number {
  const { numbers } = scene.pack;
  const walk = moves * speed(mech, numbers);
  return Math.max(0, Math.min(1, (away - walk) / Math.max(1, walk * numbers.activation.boosts)));
}

/** Both sides gather at the zone, and must be in it after their last activations. */
function holding(judge: Judge, mech: Mech, moves: number): Ground {
  const { weights } = judge;
  const walk = walkToGoal(judge, mech);
  const isThere = (ally: Mech): boolean => ally.acted && walk[ally.hex] === 0;
  const stake = weights.goal * (moves === 0 && alliesOf(judge.state, mech).some(isThere) ? BACKING : 1);
  const toGoal = (hex: Hex): number => walk[hex] as number;
  // Those who come first get the hexes, so being in it counts for something early.
  const cost = (away: number): number =>
    away === 0 ? 0 : weights.gathering * (away + 5) + stake * lateness(judge, mech, away, moves);
  return { toGoal, at: (hex) => stake - cost(toGoal(hex)) };
}

function running(judge: Judge, mech: Mech, moves: number): Ground {
  const { weights } = judge;
  const walk = walkToGoal(judge, mech);
  const toGoal = (hex: Hex): number => walk[hex] as number;
  const cost = (away: number): number => weights.running * away + weights.goal * lateness(judge, mech, away, moves);
  return { toGoal, at: (hex) => (toGoal(hex) === 0 ? weights.goal : -cost(toGoal(hex))) };
}

/** Closes on the nearest of some hexes, until it is well in range. */
function chasing(judge: Judge, mech: Mech, prey: readonly Hex[]): Ground {
  const walks = prey.map((hex) => walksOf(judge, mech).to(hex));
  const near = Math.max(1, armamentOf(judge, mech).reach >> 1);
  const toGoal = (hex: Hex): number => Math.max(0, Math.min(...walks.map((walk) => walk[hex] as number)) - near);
  return { toGoal, at: (hex) => -judge.weights.chasing * toGoal(hex) };
}

/** Closes on the runner that is nearest to the exit, without letting it get between. */
function blocking(judge: Judge, mech: Mech): Ground {
  const walk = walkToGoal(judge, mech);
  const away = (hex: Hex): number => walk[hex] as number;
  const leader = whereabouts(judge, 0)
    .sort((a, b) => away(a) - away(b))
    .slice(0, 1);
  const chase = chasing(judge, mech, leader);
  const behind = (hex: Hex): number => Math.max(0, away(hex) - Math.min(...leader.map(away)) / 2);
  return { toGoal: chase.toGoal, at: (hex) => chase.at(hex) / 2 - judge.weights.chasing * behind(hex) };
}

function fleeing(judge: Judge, mech: Mech): Ground {
  const enemies = whereabouts(judge, opponent(mech.side));
  const gap = (hex: Hex): number => Math.min(SAFE, ...enemies.map((enemy) => distance(hex, enemy)));
  return { toGoal: (hex) => (gap(hex) < SAFE ? NO_WAY : 0), at: (hex) => judge.weights.fleeing * gap(hex) };
}

function escorting(judge: Judge, quarry: Mech): Ground {
  const toGoal = (hex: Hex): number => (isAlive(quarry) ? Math.max(0, distance(hex, quarry.hex) - ESCORT) : 0);
  return { toGoal, at: (hex) => -judge.weights.escorting * toGoal(hex) };
}

/** L3. The ground of a battle that the score does not decide. A mech is `waiting` if it has yet to move this round. */
export function goalGround(judge: Judge, mech: Mech, waiting: boolean): Ground {
  const { state } = judge;
  const moves = roundsOf(judge) - state.round + Number(waiting && state.round > 0);
  const [{ kind }, quarry] = [battleOf(state).setup.goal, quarryOf(state)];
  if (kind === 'hold') return holding(judge, mech, moves);
  if (kind === 'reach') return mech.side === 0 ? running(judge, mech, moves) : blocking(judge, mech);
  if (!quarry) return mech.side === 0 ? fleeing(judge, mech) : chasing(judge, mech, whereabouts(judge, 0));
  if (mech.side === 0) return chasing(judge, mech, whereabouts(judge, 1, [quarry]));
  return mech.id === quarry.id ? fleeing(judge, mech) : escorting(judge, quarry);
}

/** L3. What a mech's life is worth to the goal, as a share of `keyMech`: all of it, if its death would settle the battle. */
export function goalShare({ state }: Scene, mech: Mech): number {
  const kind = state.battle?.setup.goal.kind;
  if (kind === 'destroy') return Number(mech.id === quarryOf(state)?.id);
  if (mech.side === 1 || (kind !== 'reach' && kind !== 'survive')) return 0;
  const { out = 0, needed = 1 } = exitCount(state) ?? {};
  const spare = teamOf(state, 0).filter(isAlive).length + out - needed;
  return 1 / (1 + Math.max(0, spare));
}
