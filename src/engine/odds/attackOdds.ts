import { sum } from '../dice';
import { isWhole } from '../mech/stats';
import { mechOf } from '../model/lookup';
import type { Scene } from '../scene';
import type { RangedAttack, Volley } from '../shot/plan';
import { netDice } from '../shot/rolls';
import { conditionChances, hitChance, shotChance } from './chances';
import { exactOdds } from './exact';
import type { AttackOdds } from './figures';
import { sampledOdds } from './sampled';

/** Following a branch takes about a microsecond, and a sample about 25. */
const QUICK_BRANCHES = 15_000;
const PATIENT_BRANCHES = 130_000;
const PATIENT_SAMPLES = 6_400;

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

const exactWithin = (scene: Scene, attack: RangedAttack, mostBranches: number): AttackOdds | null =>
  exactOdds(attack, (id) => mechOf(scene.state, id), scene.pack.numbers.shot, mostBranches);

/** The exact odds if they take no longer than a frame or so, and else null. */
export const quickOdds = (scene: Scene, attack: RangedAttack): AttackOdds | null =>
  exactWithin(scene, attack, QUICK_BRANCHES);

/** Exact where that takes well under a second, and else sampled. For a worker. */
export function patientOdds(scene: Scene, attack: RangedAttack): AttackOdds {
  return exactWithin(scene, attack, PATIENT_BRANCHES) ?? sampledOdds(scene, attack, PATIENT_SAMPLES);
}
