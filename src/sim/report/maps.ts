import { opponent, type Side } from '../../engine/core/sides';
import { grouped, howMany, mean } from '../arithmetic';
import { GAMES, mostPlayedFirst, type ReportRow, type ReportTable } from '../tables/table';

interface Duel {
  map: string;
  score: [number, number];
  result: { winner: Side | null; reason: string };
}

interface DuelTerms<G> {
  /** The side that the table calls first, and the same in words. */
  firstOf: (duel: G) => Side;
  first: string;
  /** A reason for a result, which has a column of its own. */
  decider: { reason: string; key: string; label: string };
}

export const conceded = (games: readonly Pick<Duel, 'result'>[]): number =>
  howMany(games, ({ result }) => result.reason === 'conceded');

export function duelsByMap<G extends Duel>(
  duels: readonly G[],
  { firstOf, first, decider }: DuelTerms<G>,
): ReportTable {
  const rows = [...grouped(duels, ({ map }) => map)].map(([name, played]): ReportRow => ({
    name,
    games: played.length,
    firstWon: howMany(played, (duel) => duel.result.winner === firstOf(duel)),
    secondWon: howMany(played, (duel) => duel.result.winner === opponent(firstOf(duel))),
    drawn: howMany(played, ({ result }) => result.winner === null),
    lead: mean(played.map((duel) => duel.score[firstOf(duel)] - duel.score[opponent(firstOf(duel))])),
    [decider.key]: howMany(played, ({ result }) => result.reason === decider.reason),
    conceded: conceded(played),
  }));
  return {
    id: 'maps',
    title: 'Duels by map',
    lead: rows.length === 0 ? 'No duel was finished.' : `First is ${first}, and its lead is the mean, in points.`,
    columns: [
      { key: 'name', label: 'Map' },
      GAMES,
      { key: 'firstWon', label: 'First won' },
      { key: 'secondWon', label: 'Second won' },
      { key: 'drawn', label: 'Drawn' },
      { key: 'lead', label: 'First’s lead', unit: 'decimal' },
      { key: decider.key, label: decider.label },
      { key: 'conceded', label: 'Conceded' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}
