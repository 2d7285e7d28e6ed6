import { type DiceSum, diceSum } from '../../core/dice';
import { harm, partStruck } from '../mech/harm';
import { hasCritical } from '../mech/stats';
import type { Mech } from '../model/state';
import type { Cause } from '../model/terms';
import type { Location } from '../pack/build';
import { emit, type Play } from '../scene';
import { present } from '../../core/inconsistency';
import { damageDealt, penetration, repeatDamage, rollDamage } from './rolls';

/** A projectile or a strike that has reached a whole part. */
export interface Blow {
  part: Location;
  armor: number;
  pen: number;
  damage: DiceSum;
}

/** F5, F6, F8. */
export function land(play: Play, mech: Mech, { part, armor, pen, damage }: Blow, cause: Cause): void {
  const rules = play.pack.numbers.shot;
  const die = play.dice.roll(6, 'penetration');
  const result = penetration(die, pen, armor, rules);
  emit(play, { type: 'penetrationRolled', die, pen, armor, result });
  const { dice, total } = rollDamage(play.dice, damage);
  const extra = repeatDamage(result, hasCritical(mech, part), rules);
  const amount = damageDealt(total, result, rules) + extra;
  emit(play, { type: 'damageRolled', dice, sides: damage.sides, bonus: damage.bonus, extra, amount });
  harm(play, mech, part, amount, cause, result === 'critical');
}

export function rollLocation(play: Play, mech: Mech): { die: number; named: Location } {
  const die = play.dice.roll(20, 'location');
  return { die, named: present(mech.spec.hitTable[die - 1], 'such face') };
}

/** F13, K. Damage with no penetration roll, to a named part or else a rolled one. */
export function jolt(play: Play, mech: Mech, damageText: string, cause: Cause, part?: Location): void {
  const { die, named } = part ? { die: null, named: part } : rollLocation(play, mech);
  const struck = partStruck(mech, named);
  emit(play, { type: 'locationRolled', mech: mech.id, die, named, struck });
  const damage = diceSum(damageText);
  const { dice, total } = rollDamage(play.dice, damage);
  emit(play, { type: 'damageRolled', dice, sides: damage.sides, bonus: damage.bonus, extra: 0, amount: total });
  harm(play, mech, struck, total, cause);
}
