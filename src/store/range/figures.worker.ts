import { expose } from 'comlink';
import { runJob } from '../../sim/range/jobs';

expose(runJob);
