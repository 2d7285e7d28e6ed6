import { counted } from '../../saves/words';
import { grouped, howMany, mean, median, rounded, shareOf } from '../arithmetic';
import { GAMES, type ReportRow, type ReportTable } from '../tables/table';

interface Timed {
  map: string;
  thinkingMs: number;
  rounds: number;
  result: { reason: string };
}

export const AIM_MINUTES = 20;

const minutesOf = ({ thinkingMs }: Timed): number => thinkingMs / 60_000;

function lengthRow(name: string, games: readonly Timed[]): ReportRow {
  const minutes = games.map(minutesOf).sort((a, b) => a - b);
  const middle = median(minutes) ?? 0;
  const within = howMany(minutes, (each) => each <= AIM_MINUTES);
  return {
    name,
    games: games.length,
    medianMinutes: middle,
    overAim: rounded(middle - AIM_MINUTES),
    shortest: rounded(minutes[0] ?? 0),
    longest: rounded(minutes.at(-1) ?? 0),
    rounds: mean(games.map(({ rounds }) => rounds)),
    withinAim: shareOf(within, games.length),
  };
}

/** A conceded game would flatter the figures, and one with no clock would count as instant. */
export const isTimed = ({ thinkingMs, result }: Timed): boolean => thinkingMs > 0 && result.reason !== 'conceded';

export function lengthTable(games: readonly Timed[]): ReportTable {
  const timed = games.filter(isTimed);
  const byMap = [...grouped(timed, ({ map }) => map)].sort(([a], [b]) => a.localeCompare(b));
  const within = howMany(timed, (game) => minutesOf(game) <= AIM_MINUTES);
  const answer =
    timed.length === 0
      ? 'No game was timed and played out.'
      : `${within} of ${counted(timed.length, 'game')} ended within ${AIM_MINUTES} minutes.`;
  const others = games.length - timed.length;
  return {
    id: 'length',
    title: `Length against the ${AIM_MINUTES}-minute aim`,
    lead: others === 0 ? answer : `${answer} Left out: ${counted(others, 'conceded or untimed game')}.`,
    columns: [
      { key: 'name', label: 'Map' },
      GAMES,
      { key: 'medianMinutes', label: 'Median minutes', unit: 'decimal' },
      { key: 'overAim', label: 'Over aim', unit: 'decimal' },
      { key: 'shortest', label: 'Shortest', unit: 'decimal' },
      { key: 'longest', label: 'Longest', unit: 'decimal' },
      { key: 'rounds', label: 'Mean rounds', unit: 'decimal' },
      { key: 'withinAim', label: 'Within the aim', unit: 'share', full: 1 },
    ],
    rows: timed.length === 0 ? [] : [lengthRow('All maps', timed), ...byMap.map((map) => lengthRow(...map))],
  };
}
