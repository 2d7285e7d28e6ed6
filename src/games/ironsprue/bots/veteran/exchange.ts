import { armorsOf, bonusOf } from '../../../../engine/ironsprue/mech/abilities';
import { evasion, shields } from '../../../../engine/ironsprue/mech/stats';
import { attackModifier, type Blade, bladesOf, bonusDice } from '../../../../engine/ironsprue/melee/pool';
import { classPen } from '../../../../engine/ironsprue/melee/strike';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { atLocation, type Location } from '../../../../engine/ironsprue/pack/build';
import { attackConditions } from '../../../../engine/ironsprue/shot/conditions';
import { netDice } from '../../../../engine/ironsprue/shot/rolls';
import { blowTable, chanceToHit } from './odds';
import { appraisalOf, blowsWorth, type Judge } from './worth';

/** The part to strike, and the worth of each strike, when about `strikes` of them will land. */
export function bestStrike(
  judge: Judge,
  mech: Mech,
  foe: Mech,
  blade: Blade,
  strikes: number,
): { part: Location; worth: number } {
  const target = appraisalOf(judge, foe);
  const blowAt = blowTable(blade.damage, judge.pack.numbers.shot);
  const pen = blade.pen + classPen(judge, mech, foe) + bonusOf(judge, mech, 'pen', foe);
  const armor = armorsOf(judge, foe, mech);
  let best = { part: target.core.part, worth: 0 };
  for (const part of target.parts) {
    let blows = blowAt(pen - atLocation(armor, part.part));
    for (let landed = 1; ; landed++, blows = blows.next) {
      const worth = blowsWorth(target, part, blows) / landed;
      if (worth > best.worth) best = { part: part.part, worth };
      if (landed >= Math.round(strikes)) break;
    }
  }
  return best;
}

interface Pool {
  /** The mean and the variance of its strikes, and what each is worth and takes to parry. */
  strikes: number;
  variance: number;
  worth: number;
  parryCost: number;
}

/** A mech's attack successes on average, less those that the foe's shield dice will stop. */
function poolOf(judge: Judge, mech: Mech, foe: Mech): Pool {
  const { shieldDice, shieldDiscount, shieldTarget } = judge.pack.numbers.melee;
  const shielded = shields(foe).length > 0;
  const blades = mech.criticals.length > 0 ? bladesOf(judge, mech) : appraisalOf(judge, mech).armament.blades;
  const bonus = bonusDice(judge, mech, foe) / blades.length;
  let [strikes, variance, worth, parries] = [0, 0, 0, 0];
  for (const blade of blades) {
    const dice = netDice(attackConditions(judge, mech, foe, blade.jammed));
    const chance = chanceToHit(evasion(foe) - attackModifier(mech, blade), dice);
    const successes = (blade.dice + bonus) * chance;
    variance += successes * (1 - chance);
    strikes += successes;
    worth += successes * bestStrike(judge, mech, foe, blade, successes - 1).worth;
    parries += successes * Math.max(1, blade.parryCost - (shielded ? shieldDiscount : 0));
  }
  const parryCost = parries / strikes;
  const stopped = shielded ? (shieldDice * chanceToHit(shieldTarget - foe.spec.pilot.piloting, 0)) / parryCost : 0;
  return { strikes: Math.max(strikes / 10, strikes - stopped), variance, worth: worth / strikes, parryCost };
}

/** What the strong side nets if the weak one parries whenever that saves more than a strike of its own would do. */
function netWorth(strong: Pool, weak: Pool): number {
  const { parryCost } = strong;
  if (strong.worth / parryCost <= weak.worth) return strong.strikes * strong.worth - weak.strikes * weak.worth;
  // Even between equal pools the dice let some strikes through, so this is the mean of what is left over, where any is.
  const lead = strong.strikes - weak.strikes / parryCost;
  const variance = strong.variance + weak.variance / (parryCost * parryCost);
  const through = (lead + Math.sqrt(lead * lead + (2 / Math.PI) * variance)) / 2;
  return through * strong.worth - (through - lead) * parryCost * weak.worth;
}

/** F11. What an exchange gains a mech, less what it loses. It is the same whoever begins it. */
export function exchangeWorth(judge: Judge, mech: Mech, foe: Mech): number {
  const [own, theirs] = [poolOf(judge, mech, foe), poolOf(judge, foe, mech)];
  return judge.weights.melee * (own.worth >= theirs.worth ? netWorth(own, theirs) : -netWorth(theirs, own));
}
