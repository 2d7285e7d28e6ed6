import { diceSum, meanRoll } from '../../../engine/core/dice';
import type { Module, Order, Weapon } from '../../../engine/tandem/pack/catalogue';
import { indexOf, itemOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';

/* What things are worth before a battle, judged by their numbers and effects. The unit is about one point of damage a round. */

export const meanOf = (dice: string): number => meanRoll(diceSum(dice));

const USUAL_CHANCE = 0.6;
const EFFECTS = { none: 0, prone: 1.5, drain: 1, hold: 2, splash: 0.7, pierce: 0.5, disable: 1 };
const TEMPO = { swift: 1.2, normal: 1, slow: 0.85 };

function weaponWorth({ damage, effect, speed, heat, melee, range }: Weapon): number {
  const blow = USUAL_CHANCE * (meanOf(damage) + EFFECTS[effect]) + (1 - USUAL_CHANCE) * diceSum(damage).bonus;
  const chances = melee ? 0.55 + 0.08 * Math.min(range, 4) : 0.6 + 0.04 * Math.min(range, 10);
  return Math.max(0, blow - 0.45 * heat) * TEMPO[speed] * chances;
}

function moduleWorth(pack: Pack, module: Module): number {
  switch (module.effect) {
    case 'metal':
      return 0.45 * module.metal;
    case 'shield':
      return 0.55 * meanOf(module.dice) - 0.3 * module.heat;
    case 'selfDestruct':
      return 0.05 * meanOf(module.dice);
    case 'firebomb':
      return 0.15 * meanOf(pack.numbers.fire.damage);
    case 'weapon':
      return 0.3 * weaponWorth(itemOf(pack, 'weapons', module.weapon));
    case 'jump':
      return 0.12 * module.range;
    case 'emergencyRepair':
      return 1.2;
    case 'thrusters':
    case 'seeThroughSmoke':
      return 0.3;
  }
}

/** What a weapon or module adds to a mech with these systems. A second weapon for a seat adds little, and a second copy nothing. */
export function additionWorth(pack: Pack, id: string, systems: readonly string[]): number {
  if (systems.includes(id)) return 0;
  const { weapons } = indexOf(pack);
  const weapon = weapons.get(id);
  if (!weapon) return moduleWorth(pack, itemOf(pack, 'modules', id));
  const rivals = systems.flatMap((each) => weapons.get(each) ?? []).filter(({ seat }) => seat === weapon.seat);
  const best = Math.max(0, ...rivals.map((rival) => weaponWorth(rival) * (rival.melee === weapon.melee ? 1 : 0.6)));
  return Math.max(0, weaponWorth(weapon) - best) + 0.15 * weaponWorth(weapon);
}

/** For one use. What is `marked` can be dodged (T30), and so does far less. */
export function orderWorth(pack: Pack, order: Order, marked: boolean): number {
  switch (order.effect) {
    case 'strike':
      return Math.min(meanOf(order.dice), 11) * (1 + 0.2 * order.radius) * (marked ? 0.45 : 1);
    case 'fire':
      return meanOf(pack.numbers.fire.damage) * (marked ? 1 : 1.3);
    case 'turret':
      return 0.6 * weaponWorth(itemOf(pack, 'weapons', order.weapon));
    case 'drone':
      return 2.2 * meanOf(order.dice);
    case 'smoke':
    case 'cover':
      return 2;
  }
}
