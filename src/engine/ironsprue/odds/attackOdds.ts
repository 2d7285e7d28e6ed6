import type { Scene } from '../scene';
import type { RangedAttack } from '../shot/plan';
import { exactOdds } from './exact';
import type { AttackOdds } from './figures';
import { sampledOdds } from './sampled';

/** Following a branch takes about a microsecond, and a sample about 25. */
const QUICK_BRANCHES = 15_000;
const QUICK_SAMPLES = 1_000;
const PATIENT_BRANCHES = 130_000;
const PATIENT_SAMPLES = 6_400;

/** Exact where that takes a frame or so, and else a small sample to be going on with. */
export const promptOdds = (scene: Scene, attack: RangedAttack): AttackOdds =>
  exactOdds(scene, attack, QUICK_BRANCHES) ?? sampledOdds(scene, attack, QUICK_SAMPLES);

/** Exact where that takes well under a second, and else sampled. */
export function patientOdds(scene: Scene, attack: RangedAttack): AttackOdds {
  return exactOdds(scene, attack, PATIENT_BRANCHES) ?? sampledOdds(scene, attack, PATIENT_SAMPLES);
}
