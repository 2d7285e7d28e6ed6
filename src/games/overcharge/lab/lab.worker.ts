import { expose } from 'comlink';
import { SIDES } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { BaseOutcome } from '../../../sim/trials';
import { batchJobs, playOutJobs } from '../../../store/lab/batchJobs';
import type { BattleOutcome, GameOutcome } from '../trials/outcome';
import { playFromHere } from '../trials/playFromHere';
import { overchargeTrials } from '../trials/trials';

/** What the list of games keeps of each. */
export interface GameRow extends BaseOutcome, Pick<GameOutcome, 'ending' | 'score' | 'firstSide' | 'sights'> {
  battles: Pick<BattleOutcome, 'id' | 'map' | 'ended'>[];
  rounds: number;
  kills: number;
  /** By contender, the frames of its squad. */
  teams: string[][];
}

function rowOf(outcome: GameOutcome): GameRow {
  const { game, edition, failure, winner, ending, score, firstSide, sights, battles } = outcome;
  const squads = outcome.mechs.filter(({ inSquad }) => inSquad);
  return {
    ...{ game, edition, failure, winner, ending, score, firstSide, sights },
    battles: battles.map(({ id, map, ended }) => ({ id, map, ended })),
    rounds: sum(battles.map(({ rounds }) => rounds)),
    kills: sum(battles.map(({ died }) => died.length)),
    teams: SIDES.map((side) => squads.flatMap(({ contender, id }) => (contender === side ? [id] : []))),
  };
}

expose({ ...batchJobs(overchargeTrials, rowOf), ...playOutJobs<Overcharge>(playFromHere) });
