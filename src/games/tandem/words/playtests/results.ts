import { opponent } from '../../../../engine/core/sides';
import { PLAYERS } from '../../../../engine/tandem/model/state';
import { grouped, howMany, mean, median, shareOf } from '../../../../sim/arithmetic';
import { GAMES, mostPlayedFirst, type ReportRow, type ReportTable } from '../../../../sim/tables/table';
import type { GameSummary } from './summary';

export type Finished = GameSummary & { result: NonNullable<GameSummary['result']> };

export const isFinished = (game: GameSummary): game is Finished => game.result !== null;

const conceded = (games: readonly Finished[]): number => howMany(games, ({ result }) => result.reason === 'conceded');

export function mapTable(duels: readonly Finished[]): ReportTable {
  const rows = [...grouped(duels, ({ map }) => map)].map(([name, played]): ReportRow => ({
    name,
    games: played.length,
    firstWon: howMany(played, ({ result, tieWinner }) => result.winner === tieWinner),
    secondWon: howMany(played, ({ result, tieWinner }) => result.winner === opponent(tieWinner)),
    drawn: howMany(played, ({ result }) => result.winner === null),
    lead: mean(played.map(({ score, tieWinner }) => score[tieWinner] - score[opponent(tieWinner)])),
    onMetal: howMany(played, ({ result }) => result.reason === 'metalShare'),
    conceded: conceded(played),
  }));
  return {
    id: 'maps',
    title: 'Duels by map',
    lead:
      rows.length === 0
        ? 'No duel was finished.'
        : 'First is the side that won the roll for ties, and its lead is the mean, in points.',
    columns: [
      { key: 'name', label: 'Map' },
      GAMES,
      { key: 'firstWon', label: 'First won' },
      { key: 'secondWon', label: 'Second won' },
      { key: 'drawn', label: 'Drawn' },
      { key: 'lead', label: 'First’s lead', unit: 'decimal' },
      { key: 'onMetal', label: 'Won on Metal' },
      { key: 'conceded', label: 'Conceded' },
    ],
    rows: rows.sort(mostPlayedFirst),
  };
}

export function missionTable(missions: readonly Finished[]): ReportTable {
  const inOrder = missions.toSorted((a, b) => a.index - b.index);
  const rows = [...grouped(inOrder, ({ map }) => map)].map(([name, played]): ReportRow => {
    const won = howMany(played, ({ result }) => result.winner === PLAYERS);
    const timed = played.filter(({ thinkingMs, result }) => thinkingMs > 0 && result.reason !== 'conceded');
    return {
      name,
      games: played.length,
      won,
      conceded: conceded(played),
      mechsLost: mean(played.map(({ chassis }) => howMany(chassis, ({ met }) => met))),
      rounds: mean(played.map(({ rounds }) => rounds)),
      minutesPerBattle: median(
        timed.map(({ thinkingMs, battles }) => thinkingMs / battles / 60_000).sort((a, b) => a - b),
      ),
      winRate: shareOf(won, played.length),
    };
  });
  return {
    id: 'missions',
    title: 'Missions',
    lead:
      rows.length === 0
        ? 'No mission was finished.'
        : 'How the crews fared in each. Mechs lost and rounds are means, and minutes are the median.',
    columns: [
      { key: 'name', label: 'Mission' },
      GAMES,
      { key: 'won', label: 'Won' },
      { key: 'conceded', label: 'Conceded' },
      { key: 'mechsLost', label: 'Mechs lost', unit: 'decimal' },
      { key: 'rounds', label: 'Rounds', unit: 'decimal' },
      { key: 'minutesPerBattle', label: 'Minutes a battle', unit: 'decimal' },
      { key: 'winRate', label: 'Win rate', unit: 'share', full: 1 },
    ],
    rows,
  };
}
