import { sum } from '../../../engine/core/sum';
import { counted } from '../../../saves/words';
import { SPEED_NAMES } from '../words/labels';
import type { Mode } from './batch';
import { ACTION_NAMES, DAMAGE_NAMES, ENDING_NAMES } from './names';
import type { Results } from './results';

type Rows = [name: string, share: number][];

function rowsOf(names: Record<string, string>, counts: Record<string, number>): Rows {
  const all = sum(Object.values(counts)) || 1;
  return Object.entries(names).map(([id, name]) => [name, (counts[id] ?? 0) / all]);
}

const largestFirst = (rows: Rows): Rows => rows.filter(([, share]) => share > 0).sort((a, b) => b[1] - a[1]);

/** The results that are shares of a whole, by name. An Action or a cause of damage that never came up is left out. */
export function sharesOf(
  mode: Mode,
  results: Results,
): Record<'speeds' | 'actions' | 'damage' | 'endings' | 'missionsLost', Rows> {
  const careers = sum(results.missionsLost) || 1;
  return {
    speeds: rowsOf(SPEED_NAMES, results.speedShare),
    actions: largestFirst(rowsOf(ACTION_NAMES, results.actionShare)),
    damage: largestFirst(rowsOf(DAMAGE_NAMES, results.damageShare)),
    endings: rowsOf(ENDING_NAMES[mode], results.endings),
    missionsLost: results.missionsLost.map((count, lost) => [
      lost === 0 ? 'None' : counted(lost, 'mission'),
      count / careers,
    ]),
  };
}
