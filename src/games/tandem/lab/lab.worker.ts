import { expose } from 'comlink';
import { SIDES } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import type { Tandem } from '../../../engine/tandem/types';
import type { BaseOutcome } from '../../../sim/trials';
import { batchJobs, playOutJobs } from '../../../store/lab/batchJobs';
import type { GameOutcome } from '../trials/outcome';
import { playFromHere } from '../trials/playFromHere';
import { tandemTrials } from '../trials/trials';

/** What the list of games keeps of each. */
export interface GameRow extends BaseOutcome, Pick<GameOutcome, 'ending' | 'score' | 'missions' | 'firstSide'> {
  map: string | undefined;
  rounds: number;
  /** By side, and so in a career the crews' and then the GM's. */
  losses: number[];
  /** By contender, the chassis that it began with. */
  teams: string[][];
}

function rowOf({ battles, mechs, ...outcome }: GameOutcome): GameRow {
  const { game, edition, failure, winner, ending, score, missions, firstSide } = outcome;
  const crewed = mechs.filter((mech) => mech.crewed);
  const first = crewed.slice(0, crewed.length / (1 + (battles.at(-1)?.mission ?? 0)));
  return {
    ...{ game, edition, failure, winner, ending, score, missions, firstSide },
    map: battles[0]?.map,
    rounds: sum(battles.map(({ rounds }) => rounds)),
    losses: SIDES.map((side) => sum(battles.map(({ losses }) => losses[side]))),
    teams: SIDES.map((side) => first.filter(({ contender }) => contender === side).map(({ id }) => id)),
  };
}

expose({ ...batchJobs(tandemTrials, rowOf), ...playOutJobs<Tandem>(playFromHere) });
