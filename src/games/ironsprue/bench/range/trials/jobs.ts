import type { Pack } from '../../../../../engine/ironsprue/pack/pack';
import type { Drill } from './drills';
import { sampleKills } from './kills';
import type { Trial } from './lane';
import { damageByDistance, outcomeOf } from './outcome';

const JOBS = { outcome: outcomeOf, kills: sampleKills, curve: damageByDistance };

export type JobKind = keyof typeof JOBS;
export type Figure<K extends JobKind = JobKind> = ReturnType<(typeof JOBS)[K]>;

/** A figure that is too slow for the page's own thread. The same job on the same pack always has the same answer. */
export interface Job<K extends JobKind = JobKind> {
  kind: K;
  trial: Trial;
  drill: Drill;
  /** It is asked of the standard pack, whichever is chosen. */
  standard?: boolean;
}

export const runJob = (pack: Pack, { kind, trial, drill }: Job): Figure => JOBS[kind](pack, trial, drill);
