import { distance, type Square } from '../../../../engine/core/square';
import { sum } from '../../../../engine/core/sum';
import { type AttackPlan, planAttack, totalOf } from '../../../../engine/tandem/attack/plan';
import { splashedBy } from '../../../../engine/tandem/attack/resolve';
import { longestReach, squareOf, targetRefusal, targetsFor } from '../../../../engine/tandem/attack/targeting';
import { groundIn } from '../../../../engine/tandem/board/ground';
import type { Target } from '../../../../engine/tandem/model/terms';
import { heatLeft } from '../../../../engine/tandem/model/unit';
import { canGoOn } from '../../../../engine/tandem/movement/watch';
import { oddsOf } from '../../../../engine/tandem/odds/odds';
import type { Weapon } from '../../../../engine/tandem/pack/catalogue';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { type Arm, armOf, statOf } from '../../../../engine/tandem/unit/systems';
import { secretAmount } from '../../../../engine/tandem/unit/veil';
import { meanOf } from '../worth';
import { pinWorth, sees } from './danger';
import { roughDamage } from './might';
import { everyone, type Fighter, harm, heatCost, meanHarm, type Outlook } from './outlook';
import type { Idea, Stance, Thinkers } from './stance';

/** T23. What a Direct Hit that leaves an enemy standing does to it besides damage. */
function effectWorth(outlook: Outlook, { effect, drain = 0 }: Weapon, foe: Fighter): number {
  const { unit, might } = foe;
  if (might.output === 0) return 0;
  if (effect === 'prone') return unit.prone ? 0 : 0.7 + pinWorth(outlook, foe);
  if (effect === 'hold') return unit.held ? 0 : 0.7 + 1.3 * pinWorth(outlook, foe);
  if (effect === 'disable') return 0.3 * might.output;
  if (effect !== 'drain') return 0;
  const left = heatLeft(unit);
  return 0.5 * Math.min(drain, left) + (left > 0 && left <= drain ? Math.min(2, outlook.roundsLeft) * foe.perPoint : 0);
}

/** T20. A turret is a danger while an enemy mans it, or could. */
function turretWorth({ scene, foes, roundsLeft }: Outlook, square: Square): number {
  const turret = groundIn(scene).turrets.find((each) => each.square === square);
  const isManned = foes.some(({ unit }) => unit.turret === square && (roundsLeft > 0 || !unit.pilot.taken));
  const isTended = roundsLeft > 0 && foes.some(({ unit }) => distance(unit.square, square) <= 1);
  if (!turret || !(isManned || isTended)) return 0;
  return meanOf(itemOf(scene.pack, 'weapons', turret.weapon).damage) * (isManned ? 0.9 : 0.3);
}

/** T20. What the drone would mend in the rounds to come. */
function droneWorth({ scene, roundsLeft }: Outlook, { unit, perPoint }: Fighter): number {
  const order = unit.drone === null ? null : itemOf(scene.pack, 'orders', unit.drone);
  const mends = order?.effect === 'drone' ? meanOf(order.dice) : 0;
  return perPoint * Math.min(unit.damage + 2, mends * Math.min(1.3, roundsLeft));
}

function splashWorth(outlook: Outlook, plan: AttackPlan): number {
  const splashed = splashedBy(outlook.scene, plan);
  if (splashed.length === 0) return 0;
  const struck = everyone(outlook).filter(({ unit }) => splashed.includes(unit));
  return sum(struck.map((fighter) => harm(fighter, totalOf(plan.bonuses))));
}

/** The worth of an attack that can be made, by its exact odds. */
export function attackWorth({ outlook, me, unit, seat, charge }: Stance, arm: Arm, target: Target): number {
  const { weapon } = arm;
  const foe = target.kind === 'turret' ? undefined : outlook.foes.find((each) => each.unit.id === target.unit);
  const prize = target.kind === 'turret' ? turretWorth(outlook, target.square) : 0;
  if (!foe && prize === 0) return 0;
  const plan = planAttack(outlook.scene, unit, seat, arm, target);
  if (weapon.melee) plan.charge = Math.max(plan.charge, charge);
  const { damage, directHit, graze, kill } = oddsOf(plan, foe && target.kind === 'mech' ? foe.metal : 1);
  const splash = directHit * splashWorth(outlook, plan);
  if (!foe || target.kind === 'drone') return splash + (kill ?? 0) * (foe ? droneWorth(outlook, foe) : prize);
  const spikes = weapon.melee ? (directHit + graze) * harm(me, secretAmount(foe.unit, 'spikes')) : 0;
  const isClose = distance(unit.square, foe.unit.square) <= 1;
  const blast = isClose ? (kill ?? 0) * harm(me, secretAmount(foe.unit, 'explodes')) : 0;
  const effect = Math.max(0, directHit - (kill ?? 0)) * effectWorth(outlook, weapon, foe);
  return meanHarm(foe, damage) + splash + spikes + blast + effect;
}

/** T15. The chance that an enemy crosses the edge of an arm's Range before the character's next turn. */
function crossingChance({ outlook, me }: Stance, { weapon, from }: Arm, foe: Fighter): number {
  const { unit, might } = foe;
  const gap = distance(from, unit.square);
  if (gap <= weapon.range) return gap === 1 && weapon.melee ? 0.1 : 0;
  if (!canGoOn(unit) || gap > weapon.range + might.move || (unit.pilot.taken && outlook.roundsLeft === 0)) return 0;
  const comes = weapon.melee ? (might.blade > (might.guns.pilot[1] ?? 0) ? 0.55 : 0.1) : 0.7;
  const isSeen = weapon.melee || sees(outlook.scene, me, from, unit.square);
  return comes * (unit.pilot.taken ? 0.6 : 1) * (isSeen ? 1 : 0.6) * (foe.beacon === 'there' ? 0.4 : 1);
}

export const ATTACKS: Thinkers<'attack' | 'aim' | 'overwatch'> = {
  attack(stance, weapon) {
    const { outlook, unit, seat } = stance;
    const { scene } = outlook;
    const arm = armOf(scene, unit, seat, weapon);
    if (!arm) return [];
    const ideas: Idea[] = [];
    for (const target of targetsFor(scene, unit)) {
      if (distance(arm.from, squareOf(scene, target)) > longestReach(scene.pack, arm.weapon)) continue;
      if (!targetRefusal(scene, unit, arm, target))
        ideas.push({ action: { type: 'attack', weapon, target }, worth: attackWorth(stance, arm, target) });
    }
    return ideas;
  },
  aim: ({ outlook: { scene, roundsLeft } }) => [
    { action: { type: 'aim' }, worth: roundsLeft > 0 ? -0.17 * scene.pack.numbers.attack.aim : 0 },
  ],
  overwatch(stance, weapon) {
    const { outlook, me, unit, seat } = stance;
    const arm = armOf(outlook.scene, unit, seat, weapon);
    if (!arm) return [];
    const damage = roughDamage(outlook.scene.pack, arm.weapon, statOf(unit, seat), 1);
    const cost = heatCost(outlook, me, arm.weapon.heat);
    let worth = 0;
    for (const foe of outlook.foes) {
      const chance = crossingChance(stance, arm, foe);
      if (chance > 0) worth = Math.max(worth, chance * (damage * foe.perPoint - cost));
    }
    return [{ action: { type: 'overwatch', weapon }, worth }];
  },
};
