import { expose } from 'comlink';
import { runJob } from './trials/jobs';

expose(runJob);
