import { stressOdds } from '../../../../engine/ironsprue/mech/heat';
import { reactorCap } from '../../../../engine/ironsprue/mech/stats';
import type { Mech } from '../../../../engine/ironsprue/model/state';
import { appraisalOf, type Judge } from './worth';

/** The share of a reactor that one volley usually fills. */
const USUAL_THIRST = 0.35;

/** G1. What it costs a mech to be left with so much Heat. Any past the Cap is gone with the Stress roll. */
export function heatCost(judge: Judge, mech: Mech, heat: number): number {
  const cap = reactorCap(mech);
  const held = Math.max(0, Math.min(heat, cap));
  const { rounds, armament } = appraisalOf(judge, mech);
  const thirst = Math.min(1, armament.heat / Math.max(1, cap)) / USUAL_THIRST;
  const needed = Math.min(1, rounds / 2) * (1 + judge.weights.thirst * (thirst - 1));
  return judge.stakes[mech.side] * judge.weights.heat * needed * held * (0.5 + (0.25 * held) / Math.max(1, cap));
}

/** G2. What the Stress roll for so much Heat costs. `danger` is the harm that the mech expects to come its way. */
export function stressCost(judge: Judge, mech: Mech, heat: number, danger: number): number {
  const odds = stressOdds(heat - reactorCap(mech), judge.pack.numbers, mech);
  if (!odds) return 0;
  const { rounds, whole } = appraisalOf(judge, mech);
  return (
    (mech.spec.perks?.boostedServos ? 0 : odds.slowed) *
      judge.stakes[mech.side] *
      judge.weights.slowed *
      Math.min(1, rounds) +
    odds.exposed * judge.weights.exposed * danger +
    odds.meltdown * whole
  );
}

/** The danger that is assumed where working it out would not change the choice. */
const USUAL_DANGER = 0.6;

/** What gaining Heat outside its own activation costs a mech. */
export function warmingCost(judge: Judge, mech: Mech, gained: number): number {
  const heat = mech.heat + gained;
  return heatCost(judge, mech, heat) - heatCost(judge, mech, mech.heat) + stressCost(judge, mech, heat, USUAL_DANGER);
}
