import { sum } from '../../../../engine/core/sum';
import { ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../../engine/ironsprue/model/terms';
import { counted, listed } from '../../../../saves/words';
import type { Finished } from './results';
import { grouped, howMany, mean, median, rounded, shareOf } from '../../../../sim/arithmetic';
import { GAMES, type ReportRow, type ReportTable } from '../../../../sim/tables/table';

const AIM_MINUTES = 20;

const minutesOf = ({ thinkingMs }: Finished): number => thinkingMs / 60_000;

function lengthRow(name: string, games: readonly Finished[]): ReportRow {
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
export function lengthTable(games: readonly Finished[]): ReportTable {
  const timed = games.filter(({ thinkingMs, result }) => thinkingMs > 0 && result.reason !== 'conceded');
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

export function actionTable(games: readonly Finished[]): ReportTable {
  const uses = ACTIONS.map((action) => {
    const each = games.map(({ actions }) => actions[action] ?? 0);
    return { name: ACTION_NAMES[action], taken: sum(each), perGame: mean(each), usedIn: howMany(each, (n) => n > 0) };
  }).sort((a, b) => b.taken - a.taken);
  const total = sum(uses.map(({ taken }) => taken));
  const unused = uses.filter(({ taken }) => taken === 0).map(({ name }) => name);
  const never = total > 0 && unused.length > 0 ? ` Never used: ${listed(unused)}.` : '';
  return {
    id: 'actions',
    title: 'Actions used',
    lead: `${counted(total, 'action')} in ${counted(games.length, 'finished game')}.${never}`,
    columns: [
      { key: 'name', label: 'Action' },
      { key: 'taken', label: 'Taken' },
      { key: 'perGame', label: 'Per game', unit: 'decimal' },
      { key: 'usedIn', label: 'Games used in' },
      { key: 'share', label: 'Share', unit: 'share', full: 1 },
    ],
    rows: total === 0 ? [] : uses.map((use) => ({ ...use, games: games.length, share: shareOf(use.taken, total) })),
  };
}
