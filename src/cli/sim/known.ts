import { ironsprueTrials } from '../../games/ironsprue/trials/trials';
import type { Trials } from '../../sim/trials';

/** The games whose batches a thread can play, and whose shards can be read. */
export const KNOWN_TRIALS: readonly Trials[] = [ironsprueTrials];
