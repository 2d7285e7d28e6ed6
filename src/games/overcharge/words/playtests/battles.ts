import { SQUAD } from '../../../../engine/overcharge/model/state';
import { grouped, howMany, mean, median, shareOf } from '../../../../sim/arithmetic';
import { isTimed } from '../../../../sim/report/length';
import { conceded } from '../../../../sim/report/maps';
import type { Finished } from '../../../../sim/report/reporter';
import { GAMES, mostPlayedFirst, type ReportRow, type ReportTable, WIN_RATE } from '../../../../sim/tables/table';
import type { GameSummary } from './summary';

function battleRow(name: string, played: readonly Finished<GameSummary>[]): ReportRow {
  const ended = (reason: string): number => howMany(played, ({ result }) => result.reason === reason);
  const timed = played.filter(isTimed);
  return {
    name,
    games: played.length,
    outOfTime: ended('roundLimit'),
    routed: ended('routed'),
    conceded: conceded(played),
    mechsLost: mean(played.map(({ fielded }) => howMany(fielded.frames, ({ met }) => met))),
    rounds: mean(played.map(({ rounds }) => rounds)),
    minutes: median(timed.map(({ thinkingMs }) => thinkingMs / 60_000)),
    winRate: shareOf(
      howMany(played, ({ result }) => result.winner === SQUAD),
      played.length,
    ),
  };
}

export const battleTable = (battles: readonly Finished<GameSummary>[]): ReportTable => ({
  id: 'battles',
  title: 'Battles of sorties',
  lead:
    battles.length === 0
      ? 'No battle was finished.'
      : 'How the squad fared in each. Minutes are the median, and mechs lost and rounds the mean.',
  columns: [
    { key: 'name', label: 'Battle' },
    GAMES,
    { key: 'outOfTime', label: 'Out of time' },
    { key: 'routed', label: 'Routed' },
    { key: 'conceded', label: 'Conceded' },
    { key: 'mechsLost', label: 'Mechs lost', unit: 'decimal' },
    { key: 'rounds', label: 'Rounds', unit: 'decimal' },
    { key: 'minutes', label: 'Minutes', unit: 'decimal' },
    WIN_RATE,
  ],
  rows: [...grouped(battles, ({ map }) => map)].map((battle) => battleRow(...battle)).sort(mostPlayedFirst),
});
