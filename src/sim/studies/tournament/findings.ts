import { sum } from '../../../engine/core/sum';
import type { Standing } from '../../standings';
import { estimate } from '../../statistics';
import { keyOf, type Tally } from '../../tally';
import { type Counters, countersOf } from './counters';
import { leadsOf } from './leads';
import { type Mix, mixOf } from './mix';
import { type Matrix, matrixOf, overallOf } from './pairings';
import type { TournamentQuestion } from './question';

/** What `tournament --json` prints. Every list is in the order of `rosters`. */
export interface TournamentFindings {
  pack: string;
  seed: string;
  bot: string;
  /** For each pair of rosters, so far. */
  games: number;
  /** In all. No figure counts them. */
  failed: number;
  rosters: string[];
  /** Row against column: wins over games. */
  winRates: (number | null)[][];
  cells: Matrix;
  overall: Standing[];
  counters: Counters[];
  mix: Mix;
}

export function findingsOf(question: TournamentQuestion, tallies: readonly Tally[]): TournamentFindings {
  const { pack, seed, bot } = question;
  const rosters = question.rosters.map(({ name }) => name);
  const cells = matrixOf(rosters, tallies);
  const leads = leadsOf(cells);
  const played = tallies.map(({ ratios }) => estimate(ratios[keyOf('games', 'failed')], 0));
  return {
    ...{ pack: pack.name, seed, bot },
    games: played[0]?.of ?? 0,
    failed: sum(played.map(({ count }) => count)),
    rosters,
    winRates: cells.map((row) => row.map((cell) => cell?.winRate ?? null)),
    cells,
    overall: overallOf(rosters, tallies),
    counters: countersOf(leads),
    mix: mixOf(leads),
  };
}
