import { Tinypool } from 'tinypool';
import { gameFor } from '../../saves/systems';
import { CLI_GAMES } from '../games';
import { doJob, type JobResult, type ThreadInput } from './job';

// The batch comes once, so what the engine works out for a pack stays cached.
const input = Tinypool.workerData as ThreadInput;
const { trials } = gameFor(CLI_GAMES, input);

export default ([from, to]: [number, number]): JobResult => doJob(trials, input, from, to);
