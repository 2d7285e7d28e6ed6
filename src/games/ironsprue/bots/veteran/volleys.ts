import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import { mechOf } from '../../../../engine/ironsprue/model/lookup';
import { atLocation } from '../../../../engine/ironsprue/pack/build';
import type { RangedAttack, Volley } from '../../../../engine/ironsprue/shot/plan';
import { netDice } from '../../../../engine/ironsprue/shot/rolls';
import { warmingCost } from './heat';
import { blowTable, chanceToHit } from './odds';
import { appraisalOf, type Judge, type PartWorth, partWorth, triesWorth } from './worth';

/** The chance of each projectile, with `more` condition dice. An Enraged reroll is spread over the volley. */
export function volleyChance(volley: Volley, more = 0, reroll = false): number {
  const chance = chanceToHit(volley.evasion - volley.accuracy, netDice(volley.conditions) + more);
  return reroll ? chance + ((1 - chance) * chance) / volley.shots : chance;
}

function scorching(judge: Judge, { onHitHeat, shots, target }: Volley, chance: number): number {
  if (onHitHeat === 0) return 0;
  const mech = mechOf(judge.state, target);
  const counted = reactorCap(mech) + judge.pack.numbers.stress.enemyExcess - mech.heat;
  return chance * warmingCost(judge, mech, Math.min(onHitHeat * shots, counted));
}

/** What a volley is worth if each projectile hits by `chance`. With `aim`, they all go to that part. */
export function volleyWorth(judge: Judge, volley: Volley, chance: number, aim?: PartWorth): number {
  const { guard, pen, shots, armor } = volley;
  const blowAt = blowTable(volley.damage, judge.pack.numbers.shot);
  const target = appraisalOf(judge, mechOf(judge.state, guard?.mech ?? volley.target));
  const named = guard?.arm ?? volley.part;
  const only = named ? partWorth(target, named) : aim;
  let worth = scorching(judge, volley, chance);
  if (only)
    return (
      worth + triesWorth(target, only, blowAt(pen - (guard?.armor ?? atLocation(armor, only.part))), shots, chance)
    );
  for (const part of target.parts) {
    if (part.part === 'legs' && volley.wall !== null) continue;
    worth += triesWorth(target, part, blowAt(pen - atLocation(armor, part.part)), shots, chance * part.struck);
  }
  return worth;
}

export function attackWorth(judge: Judge, { volleys, reroll }: RangedAttack): number {
  let worth = 0;
  for (const volley of volleys) worth += volleyWorth(judge, volley, volleyChance(volley, 0, reroll));
  return worth;
}
