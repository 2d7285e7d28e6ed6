import { expose } from 'comlink';
import { SIDES } from '../../../engine/core/sides';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { BaseOutcome } from '../../../sim/trials';
import { batchJobs, playOutJobs } from '../../../store/lab/batchJobs';
import type { GameOutcome } from '../trials/outcome';
import { ironsprueTrials } from '../trials/trials';
import { playFromHere } from '../trials/playFromHere';

/** What the list of games keeps of each. */
export interface GameRow extends BaseOutcome, Pick<GameOutcome, 'map' | 'ending' | 'score' | 'rounds'> {
  kills: number;
  /** By contender, as places in its roster. */
  teams: number[][];
}

function rowOf({ game, edition, map, failure, winner, ending, score, rounds, mechs }: GameOutcome): GameRow {
  const kills = mechs.filter(({ destroyed }) => destroyed).length;
  const teams = SIDES.map((side) =>
    mechs.filter(({ contender }) => contender === side).map((mech) => mech.rosterPlace),
  );
  return { game, edition, map, failure, winner, ending, score, rounds, kills, teams };
}

expose({ ...batchJobs(ironsprueTrials, rowOf), ...playOutJobs<Ironsprue>(playFromHere) });
