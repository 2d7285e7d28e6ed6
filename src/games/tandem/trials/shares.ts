import { sum } from '../../../engine/core/sum';
import { counted } from '../../../saves/words';
import { largestFirst, shareRows, type ShareRows } from '../../../sim/counting';
import { SPEED_NAMES } from '../words/labels';
import type { Mode } from './batch';
import { ACTION_NAMES, DAMAGE_NAMES, ENDING_NAMES } from './names';
import type { Results } from './results';

/** The results that are shares of a whole, by name. An Action or a cause of damage that never came up is left out. */
export function sharesOf(
  mode: Mode,
  results: Results,
): Record<'speeds' | 'actions' | 'damage' | 'endings' | 'missionsLost', ShareRows> {
  const careers = sum(results.missionsLost) || 1;
  return {
    speeds: shareRows(SPEED_NAMES, results.speedShare),
    actions: largestFirst(shareRows(ACTION_NAMES, results.actionShare)),
    damage: largestFirst(shareRows(DAMAGE_NAMES, results.damageShare)),
    endings: shareRows(ENDING_NAMES[mode], results.endings),
    missionsLost: results.missionsLost.map((count, lost) => [
      lost === 0 ? 'None' : counted(lost, 'mission'),
      count / careers,
    ]),
  };
}
