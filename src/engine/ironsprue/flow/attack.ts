import { distance } from '../../core/hex';
import { effectsOn, partnerInRange } from '../mech/abilities';
import { changeHeat, settleStress } from '../mech/heat';
import { shields } from '../mech/stats';
import { beginExchange } from '../melee/exchange';
import type { CommandOf } from '../model/commands';
import type { Decision } from '../model/decisions';
import { frameOf, inOrder, isAlive, mechOf } from '../model/lookup';
import { present } from '../../core/inconsistency';
import type { AttackFrame, Mech } from '../model/state';
import type { AttackAction, Defence, MechId, VolleyOrder } from '../model/terms';
import { emit, type Play, type Scene } from '../scene';
import { planAttack, type RangedAttack } from '../shot/plan';
import { volleyOrders, volleyRefusal } from '../shot/targeting';
import { fireAttack } from '../shot/volley';

/** A4. The attack resolves when the rules next run, once any Guard or Evade is settled. */
export function declareAttack(
  play: Play,
  mech: Mech,
  action: AttackAction,
  targets: MechId[],
  volleys: VolleyOrder[] = [],
): void {
  emit(play, { type: 'attackDeclared', mech: mech.id, action, targets: [...new Set(targets)], volleys });
}

/** E2. A target that is already defended in this action is not offered again. */
function defenceOptions({ state }: Scene, frame: AttackFrame, mech: Mech): CommandOf<'defend'>[] {
  const open =
    frame.volleys.length === 0 ? [] : frame.targets.filter((id) => !frame.defences.some(({ target }) => target === id));
  return open.flatMap((target) => {
    const kinds: Defence['kind'][] = target === mech.id ? ['evade'] : [];
    if (shields(mech).length > 0 && distance(mech.hex, mechOf(state, target).hex) <= 1) kinds.push('guard');
    return kinds.map((kind) => ({ type: 'defend' as const, kind, target }));
  });
}

/** E2, D4. The partner must have lived through the attack, and a Charge cut short attacked nobody. */
function backupOptions(scene: Scene, frame: AttackFrame, mech: Mech): CommandOf<'backupFire'>[] {
  const partner = partnerInRange(scene, mech);
  if (!partner || !frame.targets.includes(partner.id) || frame.cutShort) return [];
  return volleyOrders(mech, frame.mech, true)
    .filter((order) => !volleyRefusal(scene, mech, order))
    .map(({ weapon, ammo }) => ({ type: 'backupFire', weapon, ammo }));
}

/** E2. Prepared mechs are asked in activation order, and only when they have a choice. */
export function attackDecision(scene: Scene, frame: AttackFrame): Decision | null {
  const attacker = mechOf(scene.state, frame.mech);
  for (const mech of inOrder(scene.state)) {
    if (mech.side === attacker.side || !mech.prepared || !mech.reaction || frame.asked.includes(mech.id)) continue;
    const asked = { side: mech.side, mech: mech.id };
    const decision: Decision = frame.committed
      ? { kind: 'backupFire', ...asked, options: backupOptions(scene, frame, mech) }
      : { kind: 'defence', ...asked, options: defenceOptions(scene, frame, mech) };
    if (decision.options.length > 0) return decision;
  }
  return null;
}

/** E2. Reacting spends the Reaction and ends Prepared. */
function react(play: Play, mech: Mech, reaction: 'guard' | 'evade' | 'backupFire'): void {
  emit(play, { type: 'reactionSpent', mech: mech.id, reaction });
  emit(play, { type: 'stateEnded', mech: mech.id, state: 'prepared' });
}

export function defend(play: Play, mech: Mech, { kind, target }: Defence): void {
  react(play, mech, kind);
  emit(play, { type: 'defenceRaised', mech: mech.id, kind, target });
}

export function planBackupFire(scene: Scene, mech: Mech, { weapon, ammo }: CommandOf<'backupFire'>): RangedAttack {
  return planAttack(scene, mech, 'backupFire', [{ weapon, ammo, target: frameOf(scene.state, 'attack').mech }]);
}

export function backupFire(play: Play, mech: Mech, command: CommandOf<'backupFire'>): void {
  react(play, mech, 'backupFire');
  fireAttack(play, planBackupFire(play, mech, command));
}

/** The declared ranged attack, under the defences raised so far and any `more`. Null for melee. */
export function planDeclared(
  scene: Scene,
  frame: AttackFrame,
  more: AttackFrame['defences'] = [],
): RangedAttack | null {
  if (frame.action === 'melee' || frame.action === 'charge') return null;
  return planAttack(scene, mechOf(scene.state, frame.mech), frame.action, frame.volleys, [...frame.defences, ...more]);
}

/** A4, E9. A Charge that was cut short pays its Heat and has no exchange. */
function commit(play: Play, frame: AttackFrame, mech: Mech, target: Mech): void {
  const ranged = planDeclared(play, frame);
  emit(play, { type: 'attackCommitted', mech: mech.id });
  if (!isAlive(mech)) return;
  if (ranged) return fireAttack(play, ranged);
  if (frame.action === 'charge') changeHeat(play, mech, play.pack.numbers.activation.chargeHeat, 'charge');
  if (!frame.cutShort && isAlive(target)) beginExchange(play, mech, target);
}

/** A4. Resolves the attack, or, once that and any Backup Fire are over, ends it with Stress. */
export function resumeAttack(play: Play, frame: AttackFrame): void {
  const mech = mechOf(play.state, frame.mech);
  const target = mechOf(play.state, present(frame.targets[0], 'target'));
  if (!frame.committed) return commit(play, frame, mech, target);
  emit(play, { type: 'attackEnded', mech: mech.id });
  settleStress(play);
  if (!isAlive(mech) || frame.cutShort) return;
  for (const { name, effect } of effectsOn(play, mech, 'mpAfterAttack', target)) {
    const mp = frameOf(play.state, 'activation').mp + effect.amount;
    emit(play, { type: 'mpChanged', mech: mech.id, mp, why: 'ability', name });
  }
}
