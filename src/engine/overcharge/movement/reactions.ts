import { distance, type Hex } from '../../core/hex';
import type { Attack } from '../attack/plan';
import { aimRefusal } from '../attack/targeting';
import { type Arm, armRefusal, armsOf } from '../attack/weapons';
import { directionAway } from '../board/areas';
import { footprintOf } from '../board/footprint';
import { apart, spotOf } from '../board/space';
import type { Move } from '../model/battle';
import type { DecisionOf } from '../model/decisions';
import { battleOf, characterOf, unitOf } from '../model/state';
import { isMech, isPresent, type Unit } from '../model/unit';
import type { Scene } from '../scene';
import { turnIn } from '../turn/current';
import { canEngage, hasDisengaged, isEngaged } from '../unit/engagement';
import { hasTrait } from '../unit/stats';
import { gaitOf } from './steps';

export type Cause = DecisionOf<'reaction'>['cause'];

/** A Reaction's attack. An area starts on the mover's nearest hex, and runs away from the attacker. */
export function attackOnMover(mech: Unit, { weapon }: Arm, mover: Unit, knockback: boolean): Attack {
  if (weapon.area === 'single') return { aim: { kind: 'unit', unit: mover.id }, thrown: false, knockback };
  const [hex = mover.hex] = footprintOf(mover).toSorted((a, b) => distance(mech.hex, a) - distance(mech.hex, b));
  const direction = directionAway(footprintOf(mech), footprintOf(mover)) ?? 0;
  return { aim: { kind: 'area', hex, direction }, thrown: false, knockback };
}

/** O18. A melee weapon of any size or a ranged one of size 1, and for a sentry only the second. */
export const reactionArms = (scene: Scene, mech: Unit, mover: Unit, cause: Cause): Arm[] =>
  armsOf(scene.pack, mech).filter(
    (arm) =>
      (arm.weapon.melee ? cause === 'breakAway' : arm.weapon.size === 1) &&
      !armRefusal(mech, arm) &&
      !aimRefusal(scene, mech, arm.weapon, attackOnMover(mech, arm, mover, false).aim, false),
  );

/** O5, O18. The hostile mechs that have a Reaction left for this turn, and the AP for it. */
function alertMechs(scene: Scene, mover: Unit): Unit[] {
  const { state, pack } = scene;
  const { reacted } = turnIn(scene);
  const spare = pack.numbers.turn.ap - pack.numbers.costs.reaction;
  return state.units.filter(
    (mech) =>
      mech.side !== mover.side &&
      isMech(mech) &&
      canEngage(mech) &&
      !reacted.includes(mech.id) &&
      (characterOf(state, mech)?.owed ?? 0) <= spare,
  );
}

/** The next steps of a walk: one, or as many as take it through an ally. A flight is one stretch. */
export function nextStretch(scene: Scene, mover: Unit, { route, altitude }: Move): Hex[] {
  if (altitude !== null) return route;
  const gait = gaitOf(scene, mover);
  return route.slice(0, route.findIndex((hex) => gait.canStop(hex)) + 1);
}

/** Whether a move can go on: its mover is where and as it was. */
export const isUnderWay = (mover: Unit, move: Move): boolean =>
  isPresent(mover) && !mover.downed && mover.hex === move.at;

/**
 * O18. Who may Fight the mover where it now is: a mech that it is about to break away from, or, once its move is done, a
 * sentry that is not Engaged.
 */
export function nextReaction(scene: Scene): DecisionOf<'reaction'> | null {
  const { move } = battleOf(scene.state);
  const mover = move && unitOf(scene.state, move.unit);
  if (!move || !mover || !isUnderWay(mover, move)) return null;
  const cause: Cause = move.route.length > 0 ? 'breakAway' : 'sentry';
  if (cause === 'breakAway' && (!isMech(mover) || hasDisengaged(scene, mover))) return null;
  const here = spotOf(scene, mover);
  const mech = alertMechs(scene, mover).find((each) => {
    if (move.passed.includes(each.id)) return false;
    const spot = spotOf(scene, each);
    const parts = (hex: Hex): boolean => apart(spot, spotOf(scene, mover, hex, move.altitude ?? 0)) > 1;
    const isSetOff =
      cause === 'sentry'
        ? hasTrait(scene, each, 'sentry') && !isEngaged(scene, each)
        : apart(spot, here) <= 1 && nextStretch(scene, mover, move).some(parts);
    return isSetOff && reactionArms(scene, each, mover, cause).length > 0;
  });
  return mech ? { kind: 'reaction', side: mech.side, unit: mech.id, mover: mover.id, cause } : null;
}
