import { opponent } from '../../../../engine/core/sides';
import type { GameSummary } from './summary';
import { grouped, howMany, mean } from '../../../../sim/arithmetic';
import { GAMES, mostPlayedFirst, type ReportRow, type ReportTable } from '../../../../sim/tables/table';

type Finished = GameSummary & { result: NonNullable<GameSummary['result']> };

export const isFinished = (game: GameSummary): game is Finished => game.result !== null;

export function mapTable(games: readonly Finished[]): ReportTable {
  const rows = [...grouped(games, ({ map }) => map)].map(([name, played]): ReportRow => {
    const begun = played.flatMap(({ firstPlacer: first, result }) => (first === null ? [] : [{ first, ...result }]));
    return {
      name,
      games: played.length,
      firstWon: howMany(begun, ({ first, winner }) => winner === first),
      secondWon: howMany(begun, ({ first, winner }) => winner === opponent(first)),
      drawn: howMany(played, ({ result }) => result.winner === null),
      lead: mean(begun.map(({ first, score }) => score[first] - score[opponent(first)])),
      wipeOuts: howMany(played, ({ result }) => result.reason === 'wipeOut'),
      conceded: howMany(played, ({ result }) => result.reason === 'conceded'),
    };
  });
  return {
    id: 'maps',
    title: 'Results by map',
    lead: 'First is the side that placed a mech first, and its lead is the mean, in points. A game conceded before then has no First.',
    columns: [
      { key: 'name', label: 'Map' },
      GAMES,
      { key: 'firstWon', label: 'First won' },
      { key: 'secondWon', label: 'Second won' },
      { key: 'drawn', label: 'Drawn' },
      { key: 'lead', label: 'First’s lead', unit: 'decimal' },
      { key: 'wipeOuts', label: 'Wipe-outs' },
      { key: 'conceded', label: 'Conceded' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}

export function battleTable(battles: readonly Finished[]): ReportTable {
  const rows = [...grouped(battles, ({ battle = '', map }) => `${battle}, on ${map}`)].map(
    ([name, played]): ReportRow => ({
      name,
      games: played.length,
      met: howMany(played, ({ result }) => result.winner === 0),
      failed: howMany(played, ({ result }) => result.winner !== 0),
      withdrawals: howMany(played, ({ result }) => result.reason === 'conceded'),
      rounds: mean(played.map(({ rounds }) => rounds)),
    }),
  );
  return {
    id: 'battles',
    title: 'Scenarios and battles',
    lead: 'Their sides are uneven, so they count only here, and for notes, ratings and deciding parts.',
    columns: [
      { key: 'name', label: 'Battle' },
      GAMES,
      { key: 'met', label: 'Goal met' },
      { key: 'failed', label: 'Goal failed' },
      { key: 'withdrawals', label: 'Withdrawals' },
      { key: 'rounds', label: 'Rounds', unit: 'decimal' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}
