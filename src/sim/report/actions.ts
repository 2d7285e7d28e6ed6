import { sum } from '../../engine/core/sum';
import { counted, listed } from '../../saves/words';
import { howMany, mean, shareOf } from '../arithmetic';
import { type ReportTable, SHARE } from '../tables/table';

/** `names` has every action that the game offers. */
export function actionTable(
  games: readonly { actions: Partial<Record<string, number>> }[],
  names: Record<string, string>,
): ReportTable {
  const uses = Object.entries(names)
    .map(([action, name]) => {
      const each = games.map(({ actions }) => actions[action] ?? 0);
      return { name, taken: sum(each), perGame: mean(each), usedIn: howMany(each, (n) => n > 0) };
    })
    .sort((a, b) => b.taken - a.taken);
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
      SHARE,
    ],
    rows: total === 0 ? [] : uses.map((use) => ({ ...use, games: games.length, share: shareOf(use.taken, total) })),
  };
}
