import { sum } from '../../core/sum';
import { grappleModifier, winsGrapple } from '../melee/grapple';
import { attackModifier, type Blade, bladesOf, poolSize } from '../melee/pool';
import { evasion, hasCritical } from '../mech/stats';
import { activationOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Share } from '../model/terms';
import type { Scene } from '../scene';
import type { Blow } from '../shot/blow';
import { attackConditions } from '../shot/conditions';
import { netDice } from '../shot/rolls';
import { blowChances, hitChance } from './chances';
import { conditionChances } from '../../core/chances';

export interface StrikeOdds {
  breaks: number;
  kills: number;
  critical: number;
  meanDamage: number;
}

/** F5, F6. The exact odds of a strike that is not parried. */
export function strikeOdds({ pack }: Scene, foe: Mech, { part, armor, pen, damage }: Blow): StrikeOdds {
  const blows = blowChances(pen, armor, damage, hasCritical(foe, part), pack.numbers.shot);
  const lethal = foe.durability.core + (part === 'core' ? 0 : foe.durability[part]);
  const atLeast = (least: number): number => sum(blows.map(({ amount, chance }) => (amount >= least ? chance : 0)));
  return {
    breaks: atLeast(foe.durability[part]),
    kills: atLeast(lethal),
    critical: sum(blows.map(({ critical, chance }) => (critical ? chance : 0))),
    meanDamage: sum(blows.map(({ amount, chance }) => Math.min(amount, lethal) * chance)),
  };
}

/** F11. The chance that one attack die succeeds, before any reroll. */
export function attackDieChance(scene: Scene, mech: Mech, foe: Mech, blade: Blade): number {
  const results = conditionChances(netDice(attackConditions(scene, mech, foe, blade.jammed)));
  return sum(
    results.map(({ result, chance }) => chance * hitChance(attackModifier(mech, blade) + result, evasion(foe))),
  );
}

/** F13. */
export function grappleChance(scene: Scene, mech: Mech, foe: Mech): number {
  const [own, theirs] = [grappleModifier(scene, mech), grappleModifier(scene, foe)];
  let wins = 0;
  for (let die = 1; die <= 20; die++) {
    for (let against = 1; against <= 20; against++) wins += Number(winsGrapple(die + own, against + theirs));
  }
  return wins / 400;
}

/** F11, E11. The mean number of attack successes in a pool. The Enraged reroll goes to the first die that fails. */
export function meanSuccesses(scene: Scene, mech: Mech, foe: Mech, share: Share | null): number {
  let reroll = Number(activationOf(scene.state, mech)?.reroll === true);
  let mean = 0;
  for (const blade of bladesOf(scene, mech)) {
    const count = poolSize(scene, mech, foe, blade, share);
    let unspent = 0;
    for (const { result, chance } of conditionChances(netDice(attackConditions(scene, mech, foe, blade.jammed)))) {
      const hit = hitChance(attackModifier(mech, blade) + result, evasion(foe));
      mean += chance * hit * (count + reroll * (1 - hit ** count));
      unspent += chance * hit ** count;
    }
    reroll *= unspent;
  }
  return mean;
}
