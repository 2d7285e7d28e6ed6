import { Tinypool } from 'tinypool';
import { present } from '../../engine/core/inconsistency';
import { doJob, type JobResult, type ThreadInput } from './job';
import { KNOWN_TRIALS } from './known';

// The batch comes once, so what the engine works out for a pack stays cached.
const input = Tinypool.workerData as ThreadInput;
const trials = KNOWN_TRIALS.find(({ game }) => game.rules.system === input.system);

export default ([from, to]: [number, number]): JobResult => doJob(present(trials, 'such game'), input, from, to);
