import { NO_DICE } from '../../core/dice';
import type { Hex } from '../../core/hex';
import { beginActivation } from '../flow/activation';
import { standCost } from '../flow/commands';
import { abilitiesHeld, isTriggered, whileCharging } from '../mech/abilities';
import { speed } from '../mech/stats';
import { frameOf, mechOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Trigger } from '../pack/ability';
import { waysOf } from '../movement/reach';
import { playOn, type Scene } from '../scene';
import { usesLeft } from '../battle/uses';

/** Where a mech could get to in its next activation, if every other mech stayed put. Each list is cheapest first. */
export interface NextActivation {
  /** The game as that activation begins, and the mech in it. */
  scene: Scene;
  mech: Mech;
  /** On its MP alone. Its own hex is the first. */
  walks: Hex[];
  /** With every Boost that it may take. */
  dashes: Hex[];
  /** With an action left to Fire. */
  firesFrom: Hex[];
  /** With a Full action left for a Melee. */
  fightsFrom: Hex[];
  /** Those, and wherever a Charge from them could end. */
  chargesTo: Hex[];
}

/** A mech can meet these by moving, so they are taken as met. */
const BY_MOVING: readonly Trigger['kind'][] = ['movedFar', 'inZone', 'alone'];

const hasFreeBoost = (scene: Scene, mech: Mech): boolean =>
  abilitiesHeld(scene, mech).some(
    ({ when, effect }) =>
      effect.kind === 'freeAction' &&
      effect.action === 'boost' &&
      (BY_MOVING.includes(when.kind) || isTriggered(scene, when, mech)),
  );

/** E1, E3, E9, E11, F9, L5. Slag and Overwatch may yet stop it short. */
export function nextActivationOf(now: Scene, { id }: Mech): NextActivation {
  const scene = playOn(now, NO_DICE);
  const mech = mechOf(scene.state, id);
  scene.state.frames = [];
  beginActivation(scene, mech);
  const { numbers } = scene.pack;
  const frame = frameOf(scene.state, 'activation');
  const [mp, actionsLeft] = [frame.mp, frame.actionsLeft + Math.sign(usesLeft(scene.state, mech, 'corePower'))];
  const [stride, free] = [speed(mech, numbers), Number(hasFreeBoost(scene, mech))];
  const onFoot = mp - (mech.prone ? standCost(scene, mech) : 0);
  const mpKeeping = (actions: number): number =>
    actions > actionsLeft ? -1 : onFoot + stride * Math.min(numbers.activation.boosts, free + actionsLeft - actions);
  const ways = waysOf(scene, mech, mpKeeping(0));
  const within = (budget: number): Hex[] => ways.filter(({ cost }) => cost <= budget).map(({ hex }) => hex);
  const fightsFrom = within(mpKeeping(numbers.activation.quickActions));
  const charges = fightsFrom.length > 0 ? waysOf(whileCharging(scene), mech, stride, fightsFrom) : [];
  return {
    scene,
    mech,
    walks: within(onFoot),
    dashes: within(Infinity),
    firesFrom: within(mpKeeping(1)),
    fightsFrom,
    chargesTo: charges.map(({ hex }) => hex),
  };
}
