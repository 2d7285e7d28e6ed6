import { scoreRound } from '../../../../../engine/ironsprue/flow/rounds';
import { beginActivation } from '../../../../../engine/ironsprue/flow/activation';
import type { Answer } from '../../../../../engine/ironsprue/flow/commands';
import { pendingDecision } from '../../../../../engine/ironsprue/flow/decision';
import { isWhole, reactorCap } from '../../../../../engine/ironsprue/mech/stats';
import { suggestedShare } from '../../../../../engine/ironsprue/melee/pool';
import { attackSuccesses, foeIn, strikeBlow, suggestedParry } from '../../../../../engine/ironsprue/melee/strike';
import type { Decision } from '../../../../../engine/ironsprue/model/decisions';
import { fighterOf, frameOf, mechOf, openFrame } from '../../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../../engine/core/inconsistency';
import type { VolleyOrder } from '../../../../../engine/ironsprue/model/terms';
import { NO_DICE } from '../../../../../engine/core/dice';
import { strikeOdds } from '../../../../../engine/ironsprue/odds/melee';
import { type Play, playOn, type Scene } from '../../../../../engine/ironsprue/scene';
import { weaponRefusal } from '../../../../../engine/ironsprue/shot/weapons';
import { refusalOf } from '../../../../../engine/ironsprue/perform';
import { type AttackCommand, heatOf } from './drills';
import { bothStand, give, SHOOTER, TARGET } from './lane';

/** Both sides strike at the Core. Each parries if its shield dice can pay, or if the strike could destroy it. */
function meleeAnswer(scene: Scene, decision: Extract<Decision, { mech: number }>): Answer {
  const frame = frameOf(scene.state, 'melee');
  const mech = mechOf(scene.state, decision.mech);
  const [foe, fighter] = [foeIn(scene, frame, mech), fighterOf(frame, mech.id)];
  if (decision.kind === 'share') return { type: 'shareDice', ...suggestedShare(scene, mech, foe) };
  if (decision.kind !== 'parry')
    return { type: 'strike', die: present(attackSuccesses(fighter)[0], 'success'), part: 'core' };
  const dice = suggestedParry(fighter, decision.cost);
  const worthIt =
    dice.every((die) => fighter.pool[die]?.source === 'shield') ||
    strikeOdds(scene, mech, strikeBlow(scene, frame, foe, present(frame.strike, 'strike').die, 'core')).kills > 0;
  return worthIt ? { type: 'parry', dice } : { type: 'pass' };
}

/** Makes an attack, and plays both sides of any exchange. */
export function attack(play: Play, command: AttackCommand): void {
  give(play, command);
  while (bothStand(play) && openFrame(play.state, 'melee')) {
    const decision = pendingDecision(play);
    if (!decision || !('mech' in decision)) return;
    give(play, meleeAnswer(play, decision));
  }
}

/** The attack for a later round: Standard rounds for a spent load, the Core for a lost part, Melee after a Charge. */
export function followUp({ state }: Scene, command: AttackCommand): AttackCommand {
  const loaded = <T extends VolleyOrder>(order: T): T =>
    weaponRefusal(mechOf(state, SHOOTER), order.weapon, order.ammo) ? { ...order, ammo: 'standard' } : order;
  switch (command.type) {
    case 'fire':
      return loaded(command);
    case 'aimedShot':
      return { ...loaded(command), part: isWhole(mechOf(state, TARGET), command.part) ? command.part : 'core' };
    case 'barrage':
      return { ...command, volleys: [loaded(command.volleys[0]), loaded(command.volleys[1])] };
    default:
      return { type: 'melee', target: TARGET };
  }
}

const VENT = { type: 'vent' } as const;

/** An attack too hot even for a cold reactor is made from 0 Heat, and takes its Stress roll. */
function isCoolEnough(scene: Scene, command: AttackCommand): boolean {
  const shooter = mechOf(scene.state, SHOOTER);
  return shooter.heat === 0 || shooter.heat + heatOf(scene, command) <= reactorCap(shooter);
}

function ventMakesRoom(scene: Scene, command: AttackCommand): boolean {
  if (refusalOf(scene, VENT)) return false;
  const vented = playOn(scene, NO_DICE);
  give(vented, VENT);
  return isCoolEnough(vented, command) && !refusalOf(vented, command);
}

/** Attacks if that stays within the Reactor Cap, after a Vent if it must; and otherwise Stabilizes. */
export function attackOrCool(play: Play, command: AttackCommand): void {
  if (!isCoolEnough(play, command) && ventMakesRoom(play, command)) give(play, VENT);
  if (isCoolEnough(play, command)) {
    if (!refusalOf(play, command)) attack(play, command);
    return;
  }
  const stabilize = { type: 'stabilize', part: mechOf(play.state, SHOOTER).criticals[0] ?? null } as const;
  if (!refusalOf(play, stabilize)) give(play, stabilize);
}

function finishActivation(play: Play, venting: boolean): void {
  while (venting && bothStand(play) && !refusalOf(play, VENT)) give(play, VENT);
  if (bothStand(play)) give(play, { type: 'endActivation' });
}

/** The shooter's spare actions Vent, and then the target stands where it is and does nothing but Vent. */
export function closeRound(play: Play, venting = true): void {
  finishActivation(play, venting);
  if (!bothStand(play)) return;
  beginActivation(play, mechOf(play.state, TARGET));
  finishActivation(play, true);
  if (bothStand(play)) scoreRound(play);
}
