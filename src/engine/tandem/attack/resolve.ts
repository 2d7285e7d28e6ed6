import { distance } from '../../core/square';
import { unitOf } from '../model/state';
import type { Target } from '../model/terms';
import { isStanding, type Unit } from '../model/unit';
import type { Seat } from '../pack/terms';
import { emit, type Play, type Scene } from '../scene';
import { rollCheck } from '../unit/checks';
import { spendHeat } from '../unit/heat';
import type { Arm } from '../unit/systems';
import { actSecret, secretAmount } from '../unit/veil';
import { deal, type DamageRoll, rollDamage, type Source, throughPlating } from './damage';
import { type AttackPlan, planAttack, totalOf } from './plan';

/** T22. Attacking or calling an Order ends Camouflage. */
export function dropCamouflage(play: Play, unit: Unit): void {
  if (unit.camouflaged) emit(play, { type: 'exposed', unit: unit.id, camouflage: 'ended' });
}

/** T23. The mechs, of either side, that a Direct Hit also does its number to. */
export function splashedBy({ state }: Scene, { arm, target, at }: AttackPlan): Unit[] {
  if (arm.weapon.effect !== 'splash') return [];
  const struck = target.kind === 'mech' ? target.unit : null;
  return state.units.filter((unit) => isStanding(unit) && unit.id !== struck && distance(unit.square, at) <= 1);
}

function strikeMech(play: Play, attacker: Unit, mech: Unit, plan: AttackPlan, roll: DamageRoll, source: Source): void {
  const { melee, effect } = plan.arm.weapon;
  const direct = source.cause === 'directHit';
  let amount = plan.plated ? throughPlating(play, mech, roll) : roll.total;
  if (!direct && plan.lastStand && amount > 0) {
    emit(play, { type: 'damageReduced', unit: mech.id, amount, cause: 'lastStand' });
    amount = 0;
  }
  if (amount > 0 || (direct && effect !== 'none'))
    emit(play, { type: 'blowDealt', blow: { unit: mech.id, amount, ...source, ranged: !melee } });
  const spikes = melee ? secretAmount(mech, 'spikes') : 0;
  if (spikes === 0) return;
  actSecret(play, mech, 'spikes');
  deal(play, attacker, spikes, { cause: 'secret', by: mech.id, item: null });
}

function rollToHarm(play: Play, attacker: Unit, plan: AttackPlan, direct: boolean): void {
  const { target, charge } = plan;
  const source: Source = { cause: direct ? 'directHit' : 'graze', by: attacker.id, item: plan.arm.weapon.id };
  const bonuses = direct && charge > 0 ? [...plan.bonuses, { cause: 'charge', amount: charge } as const] : plan.bonuses;
  if (bonuses.some(({ cause }) => cause === 'frenzy')) actSecret(play, attacker, 'frenzy');
  const roll = rollDamage(play, source, direct ? plan.count : 0, plan.sides, bonuses);
  if (target.kind === 'mech') strikeMech(play, attacker, unitOf(play.state, target.unit), plan, roll, source);
  else if (roll.total > 0 && target.kind === 'drone') emit(play, { type: 'droneDestroyed', unit: target.unit });
  else if (roll.total > 0 && target.kind === 'turret') emit(play, { type: 'turretDestroyed', square: target.square });
  if (!direct) return;
  for (const unit of splashedBy(play, plan)) deal(play, unit, totalOf(plan.bonuses), { ...source, cause: 'splash' });
}

/** T13, T22, T29. Rolls a checked attack. Its damage waits among the battle's blows. */
export function makeAttack(play: Play, attacker: Unit, seat: Seat, arm: Arm, target: Target, reaction: boolean): void {
  const plan = planAttack(play, attacker, seat, arm, target);
  const { id: unit } = attacker;
  const { misfireDie, missDie, at } = plan;
  emit(play, { type: 'attackBegan', unit, seat, weapon: arm.weapon.id, target, from: arm.from, at, reaction });
  if (misfireDie !== null) {
    const face = play.dice.roll(misfireDie, 'misfire');
    emit(play, { type: 'misfireRolled', unit, face, sides: misfireDie, failed: face === 1 });
    if (face === 1) return;
  }
  spendHeat(play, attacker, arm.weapon.heat, 'weapon');
  dropCamouflage(play, attacker);
  if (missDie !== null) {
    const face = play.dice.roll(missDie, 'camouflage');
    emit(play, { type: 'camouflageRolled', unit, seat, face, sides: missDie, missed: face === 1 });
    if (face === 1) return;
  }
  const check = rollCheck(play, plan.stat, plan.modifiers);
  emit(play, { type: 'attackRolled', unit, seat, check, veiled: attacker.veil.block });
  rollToHarm(play, attacker, plan, check.passed);
}
