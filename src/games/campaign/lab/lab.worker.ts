import { expose } from 'comlink';
import type { BaseOutcome } from '../../../sim/trials';
import { batchJobs } from '../../../store/lab/batchJobs';
import type { GameOutcome } from '../trials/outcome';
import { campaignTrials } from '../trials/trials';

/** What the list of games keeps of each. */
export interface GameRow extends BaseOutcome, Pick<GameOutcome, 'ending' | 'battles' | 'deaths'> {
  scenes: number;
}

function rowOf({ game, edition, failure, winner, ending, battles, deaths, scenes }: GameOutcome): GameRow {
  return { game, edition, failure, winner, ending, battles, deaths, scenes: scenes.length };
}

expose(batchJobs(campaignTrials, rowOf));
