import type { Spec } from '../../../engine/tandem/model/terms';
import type { Module, Order, Weapon } from '../../../engine/tandem/pack/catalogue';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Goal } from '../../../engine/tandem/pack/missions';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { TemplateEffect, Trait } from '../../../engine/tandem/pack/terms';
import { counted, percent } from '../../../saves/words';
import { SPEED_NAMES } from './labels';

const squares = (count: number): string => counted(count, 'square');

export const reachText = ({ melee, range }: Weapon): string => (melee ? `Melee ${range}` : `Range ${range}`);

/** Such as "Slow · Range 6 · 1 Heat · 1d8+2". */
export const weaponProfile = (weapon: Weapon): string =>
  [
    SPEED_NAMES[weapon.speed],
    reachText(weapon),
    ...(weapon.heat > 0 ? [`${weapon.heat} Heat`] : []),
    weapon.damage,
  ].join(' · ');

/** What it does besides damage. Empty for a weapon that does nothing else. */
export function weaponEffect({ effect, drain, turns }: Weapon): string {
  switch (effect) {
    case 'none':
      return '';
    case 'prone':
      return 'A Direct Hit knocks the target prone.';
    case 'drain':
      return `A Direct Hit drains ${drain ?? 0} Heat.`;
    case 'hold':
      return 'A Direct Hit holds the target until it breaks free.';
    case 'splash':
      return "On a Direct Hit, every mech next to the target takes the weapon's number.";
    case 'pierce':
      return 'It ignores cover and plating.';
    case 'disable':
      return `A Direct Hit disables a random weapon or module for ${turns ?? 1} turns, or until the harpoon is removed.`;
  }
}

const weaponText = (weapon: Weapon): string => `${weaponProfile(weapon)}. ${weaponEffect(weapon)}`.trim();

function gunText(pack: Pack, id: string): string {
  const weapon = indexOf(pack).weapons.get(id);
  return weapon ? weaponText(weapon) : 'Its weapon is missing from the pack.';
}

const fireText = ({ numbers: { fire } }: Pack): string =>
  `A mech that ends its Pilot's turn there takes ${fire.damage}. It burns for ${counted(fire.rounds, 'round')}, and thicket until it is put out.`;

const circleText = (radius: number): string => (radius === 0 ? 'one square' : `a circle of radius ${radius}`);

export function moduleText(pack: Pack, module: Module): string {
  switch (module.effect) {
    case 'metal':
      return `The mech has ${module.metal} more Metal. A second adds nothing.`;
    case 'seeThroughSmoke':
      return 'The mech sees through smoke.';
    case 'thrusters':
      return `For ${module.heat} Heat, a move crosses difficult ground as if it were open.`;
    case 'shield':
      return `The Operator's Reaction, for ${module.heat} Heat: a ranged attack on the mech does ${module.dice} less.`;
    case 'selfDestruct':
      return `The Pilot's ${SPEED_NAMES[module.speed]} Action: the mech blows up for ${module.dice} in ${circleText(module.radius)}, and leaves no salvage.`;
    case 'firebomb':
      return `The Operator's ${SPEED_NAMES[module.speed]} Action, for ${module.heat} Heat: sets fire to ${circleText(module.radius)} within ${squares(module.range)}. ${fireText(pack)}`;
    case 'weapon':
      return gunText(pack, module.weapon);
    case 'jump':
      return `The Operator's ${SPEED_NAMES[module.speed]} Action, for ${module.heat} Heat: the mech leaps out of reach of melee, and lands within ${squares(module.range)} on its Pilot's next turn. An enemy under it takes ${module.dice}.`;
    case 'emergencyRepair':
      return `The Operator's Reaction: prevents a blow that would destroy the mech, for 1 Heat a point beyond its Metal left, and at least ${module.heat}.`;
  }
}

/** Of a weapon or a module. */
export function systemText(pack: Pack, id: string): string {
  const module = indexOf(pack).modules.get(id);
  return module ? moduleText(pack, module) : gunText(pack, id);
}

/** Such as "Circle, radius 3" or "8 × 2". */
export function orderShape(order: Order): string {
  if (order.effect === 'drone') return 'One mech';
  if (order.effect === 'turret') return 'One square';
  if (order.effect === 'strike') return order.radius === 0 ? 'One square' : `Circle, radius ${order.radius}`;
  return order.width === 1 ? `Line of ${order.length}` : `${order.length} × ${order.width}`;
}

/** Its effect, without its points, speed, Range and shape. */
export function orderText(pack: Pack, order: Order): string {
  switch (order.effect) {
    case 'strike':
      return `${order.dice} to everything under it, friend or foe.`;
    case 'smoke':
      return `Blocks sight for ${counted(order.rounds, 'round')}, except between adjacent mechs.`;
    case 'cover':
      return 'Low cover, which a Pilot can pick up or put down as a Swift Action.';
    case 'turret':
      return `An adjacent Pilot mans it as a Swift Action, and any damage destroys it. ${gunText(pack, order.weapon)}`;
    case 'fire':
      return `Sets the ground alight. ${fireText(pack)}`;
    case 'drone':
      return `Restores ${order.dice} Metal now and as each round begins. Any damage destroys it.`;
  }
}

export function traitText({ numbers: { charge, camouflage } }: Pack, trait: Trait): string {
  switch (trait) {
    case 'none':
      return '';
    case 'plating':
      return 'A damage die that shows 1 does it no harm. If all the dice do, their number is lost too.';
    case 'charge':
      return `After a straight move of ${squares(charge.squares)} or more, a melee Direct Hit does 1 more for every ${squares(charge.squaresPerDamage)}, rounded up.`;
    case 'camouflage':
      return `A Swift Action, for ${camouflage.heat} Heat: ${percent(1 / camouflage.missDie)} of attacks miss it outright, and its Pilot may try to hide. Attacking or calling an Order ends it.`;
  }
}

export function templateText({ numbers: { ace, gearhead } }: Pack, effect: TemplateEffect): string {
  switch (effect) {
    case 'againstTheOdds':
      return `Melee attacks do ${ace.damagePerEnemy} more for each adjacent enemy.`;
    case 'fastHands':
      return `The Pilot makes a Slow Action Normal for ${ace.slowToNormal} Heat, or a Normal one Swift for ${ace.normalToSwift}.`;
    case 'pushTheMachine':
      return `Once a mission, at 0 Heat, a Swift Action restores ${ace.pushPercent}% of full Heat. A random module is out for the next mission.`;
    case 'lastStand':
      return `At ${ace.lastStandMetal} Metal or less, Grazing Blows do the mech no damage.`;
    case 'spareMech':
      return `Once a mission, a Slow Action drops a stock mech within ${squares(gearhead.spareRange)}, and the Pilot changes over to it.`;
    case 'experimentalTech':
      return `Every weapon of the mech does ${gearhead.extraDamage} more, but fails to fire on a 1 of a d${gearhead.misfireDie}.`;
    case 'spareParts':
      return `Quick Repairs restore ${gearhead.spareParts} more Metal and ${gearhead.spareParts} more Heat, passed or failed.`;
    case 'customModule':
      return 'The Operator builds one custom module, which takes no slot.';
  }
}

export function secretText({ effect, amount }: NonNullable<Spec['secret']>): string {
  switch (effect) {
    case 'explodes':
      return `When it is destroyed, every mech next to it takes ${amount}.`;
    case 'spikes':
      return `A mech that strikes it in melee takes ${amount}.`;
    case 'selfRepair':
      return `It regains ${amount} Metal as each round begins.`;
    case 'frenzy':
      return `Under half Metal, its attacks do ${amount} more.`;
    case 'lastLegs':
      return `Once, a blow that would destroy it leaves it ${amount} Metal.`;
    case 'unknown':
      return 'It may have a secret, which shows when it first acts.';
  }
}

/** `targets` is how many units the goal names. */
export function goalText({ kind, count }: Goal, targets = 0): string {
  const marked = targets === 1 ? 'the marked enemy' : 'every marked enemy';
  switch (kind) {
    case 'defeat':
      return `Destroy ${targets > 0 ? marked : 'every enemy'}.`;
    case 'scan':
      return `Scan ${marked}.`;
    case 'recover':
      return `Recover ${counted(count ?? 1, 'crate')}.`;
    case 'hold':
      return `Hold the beacon, with no enemy at it, at the end of ${counted(count ?? 1, 'round')}.`;
    case 'protect':
      return `Keep an ally standing for ${counted(count ?? 1, 'round')}.`;
    case 'escape':
      return `Take ${counted(count ?? 1, 'mech')} out through the exits.`;
  }
}

/** Such as "2 of 3 crates recovered". */
export function goalProgress({ kind, count }: Goal, progress: number): string {
  const [noun, done] = {
    defeat: ['target', 'destroyed'],
    scan: ['target', 'Scanned'],
    recover: ['crate', 'recovered'],
    hold: ['round', 'held'],
    protect: ['round', 'survived'],
    escape: ['mech', 'out'],
  }[kind] as [string, string];
  return `${count === undefined ? counted(progress, noun) : `${progress} of ${counted(count, noun)}`} ${done}`;
}
