import { mechOf } from '../model/lookup';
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

const exactWithin = (scene: Scene, attack: RangedAttack, mostBranches: number): AttackOdds | null =>
  exactOdds(attack, (id) => mechOf(scene.state, id), scene.pack.numbers.shot, mostBranches);

/** Exact where that takes a frame or so, and else a small sample to be going on with. */
export const promptOdds = (scene: Scene, attack: RangedAttack): AttackOdds =>
  exactWithin(scene, attack, QUICK_BRANCHES) ?? sampledOdds(scene, attack, QUICK_SAMPLES);

/** Exact where that takes well under a second, and else sampled. */
export function patientOdds(scene: Scene, attack: RangedAttack): AttackOdds {
  return exactWithin(scene, attack, PATIENT_BRANCHES) ?? sampledOdds(scene, attack, PATIENT_SAMPLES);
}
