import { unitOf } from '../model/state';
import { isPresent, type Unit } from '../model/unit';
import { crash } from '../movement/falling';
import { hexesEntered, meetHazard } from '../movement/hazards';
import { emit, type Play } from '../scene';
import { changeHeat } from '../unit/heat';
import { settle } from './aftermath';
import { defenceOf, dodges } from './damage';
import { harm, rollDamage } from './harm';
import { knockOf } from './knockback';
import type { AttackPlan } from './plan';

/** O16. All are moved before any falls or meets a hazard, so no one's dice change where another ends. */
function knockBack(play: Play, plan: AttackPlan, targets: AttackPlan['targets']): void {
  const knocked = targets.flatMap(({ unit: id, direction }) => {
    const unit = unitOf(play.state, id);
    const { hex } = unit;
    if (direction === null || !isPresent(unit)) return [];
    const { route, fall } = knockOf(play, unit, direction, plan.knockback);
    if (route.length === 0) return [];
    emit(play, { type: 'knockedBack', unit: id, route });
    return [{ unit, fall, entered: hexesEntered(unit, hex, route) }];
  });
  for (const { unit, fall, entered } of knocked) {
    if (fall > 0) crash(play, unit, fall, plan.attacker);
    meetHazard(play, unit, entered);
  }
}

/** O14, O16. What a roll of damage does. The tags apply to all who do not dodge, even at 0 damage. */
export function landAttack(play: Play, plan: AttackPlan, total: number): void {
  const { attacker: by } = plan;
  const struck = plan.targets.filter(({ unit: id }) => {
    const unit = unitOf(play.state, id);
    if (!plan.smart && dodges(defenceOf(unit), total)) {
      emit(play, { type: 'dodged', unit: id, total, processing: unit.spec.processing });
      return false;
    }
    harm(play, unit, total, plan, { cause: 'attack', by });
    changeHeat(play, unit, plan.arm.weapon.heat ?? 0, 'attack');
    return true;
  });
  if (plan.knockback > 0) knockBack(play, plan, struck);
  settle(play, by);
}

/** O16. What using the weapon costs, whatever comes of it. */
export function beginAttack(play: Play, attacker: Unit, plan: AttackPlan): void {
  const { arm, at, area, thrown } = plan;
  const { weapon, slot } = arm;
  const unit = attacker.id;
  const targets = plan.targets.map((target) => target.unit);
  emit(play, { type: 'attackBegan', unit, weapon: weapon.id, from: attacker.hex, at, hexes: area, targets, thrown });
  const use = { spent: weapon.limited !== undefined, unloaded: weapon.loading === true, thrownTo: thrown ? at : null };
  if (slot !== null && (use.spent || use.unloaded || thrown)) emit(play, { type: 'gearUsed', unit, slot, ...use });
  changeHeat(play, attacker, weapon.selfHeat ?? 0, 'self');
}

/** O12. There is no roll to hit. */
export function makeAttack(play: Play, attacker: Unit, plan: AttackPlan): void {
  beginAttack(play, attacker, plan);
  if (plan.targets.length > 0)
    landAttack(play, plan, rollDamage(play, { cause: 'attack', by: attacker.id }, plan.dice));
}
