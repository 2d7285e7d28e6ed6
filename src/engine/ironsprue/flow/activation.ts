import { NO_DICE } from '../../core/dice';
import { effectsOn, mayHave } from '../mech/abilities';
import { changeHeat, settleStress } from '../mech/heat';
import { hasCritical, isWhole, reactorCap, speed } from '../mech/stats';
import { frameOf, isAlive, mechOf } from '../model/lookup';
import { ACTION_NAMES } from '../model/names';
import { type Refusal, refuse } from '../../core/refusal';
import type { ActivationFrame, Mech } from '../model/state';
import { type Action, FULL_ACTIONS } from '../model/terms';
import { LOCATIONS } from '../pack/build';
import { emit, type Play, playOn, type Scene } from '../scene';
import { isAtExit } from '../battle/areas';
import { suddenEnding } from '../battle/goals';

/** E1, E2, E11, G2. */
export function beginActivation(play: Play, mech: Mech): void {
  const { numbers, options } = play.pack;
  const { id, enraged } = mech;
  const mp = speed(mech, numbers) + (enraged ? numbers.activation.enragedMp : 0);
  const actions = mech.slowed ? numbers.stress.slowedActions : numbers.activation.quickActions;
  emit(play, { type: 'activationBegan', mech: id, mp, actions, enraged });
  for (const state of ['braced', 'prepared', 'overwatch', 'slowed'] as const) {
    if (mech[state]) emit(play, { type: 'stateEnded', mech: id, state });
  }
  if (mech.exposed > 0) emit(play, { type: 'exposureChanged', mech: id, exposed: mech.exposed - 1 });
  if (enraged) changeHeat(play, mech, -numbers.activation.enragedCooling, 'enraged');
  if (enraged && options.enraged === 'nextActivation') emit(play, { type: 'stateEnded', mech: id, state: 'enraged' });
}

/** Mends the whole part that is nearest to breaking. */
function repair(play: Play, mech: Mech, most: number, name: string): void {
  const missing = (part: (typeof LOCATIONS)[number]): number =>
    mech.spec.parts[part].durability - mech.durability[part];
  const [part] = LOCATIONS.filter((at) => isWhole(mech, at) && missing(at) > 0).sort(
    (a, b) => mech.durability[a] - mech.durability[b],
  );
  if (!part) return;
  const amount = Math.min(most, missing(part));
  emit(play, { type: 'partRepaired', mech: mech.id, part, amount, left: mech.durability[part] + amount, name });
}

/** F8. */
function leakAndShed(play: Play, mech: Mech): void {
  if (hasCritical(mech, 'core')) changeHeat(play, mech, play.pack.numbers.damage.coolantLeakHeat, 'leak');
  for (const { name, effect } of effectsOn(play, mech, 'shedHeat'))
    changeHeat(play, mech, -effect.amount, 'ability', name);
}

/** F8, G2. Whether a mech that gains so much Heat would be over its Reactor Cap as its activation ends. */
export function endsOverCap(scene: Scene, { id }: Mech, gain: number): boolean {
  const play = playOn(scene, NO_DICE);
  const mech = mechOf(play.state, id);
  changeHeat(play, mech, gain, 'weapon');
  leakAndShed(play, mech);
  return mech.heat > reactorCap(mech);
}

/** F8, G2, L3. What happens as an activation ends. */
export function endActivation(play: Play, frame: ActivationFrame): void {
  const mech = mechOf(play.state, frame.mech);
  if (isAlive(mech)) {
    for (const { name, effect } of effectsOn(play, mech, 'repair')) repair(play, mech, effect.amount, name);
    leakAndShed(play, mech);
    settleStress(play);
  }
  if (isAlive(mech) && isAtExit(play, mech) && !suddenEnding(play.state))
    emit(play, { type: 'mechExited', mech: mech.id });
  emit(play, { type: 'activationEnded', mech: mech.id });
}

const isFullAction = (action: Action): boolean => (FULL_ACTIONS as readonly Action[]).includes(action);

/** The Ability that would pay for this action now. Each pays once in an activation. */
export function freeThrough(scene: Scene, mech: Mech, action: Action): string | undefined {
  if (!mayHave(scene, mech, 'freeAction') || frameOf(scene.state, 'activation').freed.includes(action))
    return undefined;
  return effectsOn(scene, mech, 'freeAction').find(({ effect }) => effect.action === action)?.name;
}

/** E1. False when the active mech can afford no action of any kind, which saves asking about each. */
export const mayAct = (scene: Scene, mech: Mech): boolean =>
  frameOf(scene.state, 'activation').actionsLeft > 0 || mayHave(scene, mech, 'freeAction');

/** E1, E3, L5. Why the active mech cannot afford an action. */
export function budgetRefusal(scene: Scene, mech: Mech, action: Action): Refusal | null {
  const { taken, powered } = frameOf(scene.state, 'activation');
  const { repeats, boosts } = scene.pack.numbers.activation;
  const most =
    action === 'lockOn' || action === 'vent'
      ? repeats
      : action === 'boost'
        ? boosts
        : powered && action === 'fire'
          ? 2
          : 1;
  if (taken.includes(action) && taken.filter((earlier) => earlier === action).length >= most) {
    return refuse('repeated', 'E3', `${ACTION_NAMES[action]} cannot be taken again in this activation.`);
  }
  return freeThrough(scene, mech, action) ? null : costRefusal(scene, mech, isFullAction(action));
}

/** E1. Why the active mech cannot pay for a Quick action, or for a Full one. */
export function costRefusal({ pack, state }: Scene, mech: Mech, full: boolean): Refusal | null {
  const { actionsLeft } = frameOf(state, 'activation');
  if (actionsLeft === 0) return refuse('noActions', 'E1', `${mech.spec.name} has no actions left.`);
  if (full && actionsLeft < pack.numbers.activation.quickActions) {
    return refuse(
      'noFullAction',
      'E1',
      `A Full action takes all of an activation's actions, and ${mech.spec.name} has only ${actionsLeft}.`,
    );
  }
  return null;
}

/** E1, L5. What is left once one is paid for. A Full action takes all but the one that core power gave. */
export function actionsAfter({ pack, state }: Scene, full: boolean): number {
  const { actionsLeft, powered } = frameOf(state, 'activation');
  if (!full) return actionsLeft - 1;
  return powered ? Math.min(1, actionsLeft - pack.numbers.activation.quickActions) : 0;
}

/** E1. */
export function spendAction(play: Play, mech: Mech, action: Action): void {
  const free = freeThrough(play, mech, action);
  const actionsLeft = free ? frameOf(play.state, 'activation').actionsLeft : actionsAfter(play, isFullAction(action));
  emit(play, { type: 'actionTaken', mech: mech.id, action, actionsLeft, ...(free && { freeThrough: free }) });
}
