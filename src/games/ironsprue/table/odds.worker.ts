import { expose } from 'comlink';
import { ODDS_JOBS } from './oddsJobs';

expose(ODDS_JOBS);
