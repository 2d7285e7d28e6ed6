import { PLAYERS } from '../../../../engine/tandem/model/state';
import { grouped, howMany, mean, median, shareOf } from '../../../../sim/arithmetic';
import { isTimed } from '../../../../sim/report/length';
import { conceded, duelsByMap } from '../../../../sim/report/maps';
import type { Finished } from '../../../../sim/report/reporter';
import { GAMES, type ReportRow, type ReportTable, WIN_RATE } from '../../../../sim/tables/table';
import type { GameSummary } from './summary';

export const mapTable = (duels: readonly Finished<GameSummary>[]): ReportTable =>
  duelsByMap(duels, {
    firstOf: ({ tieWinner }) => tieWinner,
    first: 'the side that won the roll for ties',
    decider: { reason: 'metalShare', key: 'onMetal', label: 'Won on Metal' },
  });

export function missionTable(missions: readonly Finished<GameSummary>[]): ReportTable {
  const inOrder = missions.toSorted((a, b) => a.index - b.index);
  const rows = [...grouped(inOrder, ({ map }) => map)].map(([name, played]): ReportRow => {
    const won = howMany(played, ({ result }) => result.winner === PLAYERS);
    const timed = played.filter(isTimed);
    return {
      name,
      games: played.length,
      won,
      conceded: conceded(played),
      mechsLost: mean(played.map(({ chassis }) => howMany(chassis, ({ met }) => met))),
      rounds: mean(played.map(({ rounds }) => rounds)),
      minutesPerBattle: median(timed.map(({ thinkingMs, battles }) => thinkingMs / battles / 60_000)),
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
      WIN_RATE,
    ],
    rows,
  };
}
