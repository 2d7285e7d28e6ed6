import { sum } from '../../core/sum';
import { isWhole } from '../mech/stats';
import { mechOf } from '../model/lookup';
import type { Scene } from '../scene';
import type { RangedAttack, Volley } from '../shot/plan';
import { netDice } from '../shot/rolls';
import { conditionChances } from '../../core/chances';
import { hitChance, shotChance } from './chances';

/** The chance that a volley hits at all. Nothing is broken before the first hit, so one Evasion serves. */
export function anyHitChance(volley: Volley, evasion: number, reroll: boolean): number {
  const rolls = volley.shots + Number(reroll);
  const results = conditionChances(netDice(volley.conditions));
  return (
    1 - sum(results.map(({ result, chance }) => chance * (1 - hitChance(volley.accuracy + result, evasion)) ** rolls))
  );
}

/** For each volley, against its target as it stands: one hit die's chance, and the chance of at least one hit. */
export function hitOdds({ state }: Scene, attack: RangedAttack): { each: number; any: number }[] {
  let reroll = Number(attack.reroll);
  return attack.volleys.map((volley) => {
    const evasion = isWhole(mechOf(state, volley.target), 'legs') ? volley.evasion : volley.leglessEvasion;
    const any = reroll * anyHitChance(volley, evasion, true) + (1 - reroll) * anyHitChance(volley, evasion, false);
    const results = conditionChances(netDice(volley.conditions));
    reroll *= sum(
      results.map(({ result, chance }) => chance * hitChance(volley.accuracy + result, evasion) ** volley.shots),
    );
    return { each: shotChance(volley, evasion), any };
  });
}
