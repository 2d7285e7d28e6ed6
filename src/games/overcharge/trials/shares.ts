import { largestFirst, shareRows, type ShareRows } from '../../../sim/counting';
import type { Mode } from './batch';
import { ACTION_NAMES, DAMAGE_NAMES, ENDING_NAMES, SIGHT_NAMES, SIGHTS } from './names';
import type { Results } from './results';

/** The results that are shares, by name. `sights` are each a share of the games, and the others add up to 1. */
export const sharesOf = (
  mode: Mode,
  results: Results,
): Record<'sights' | 'actions' | 'damage' | 'endings', ShareRows> => ({
  sights: SIGHTS.map((sight) => [SIGHT_NAMES[sight], results.turnsUp[sight] ?? 0]),
  actions: largestFirst(shareRows(ACTION_NAMES, results.actionShare)),
  damage: largestFirst(shareRows(DAMAGE_NAMES, results.damageShare)),
  endings: shareRows(ENDING_NAMES[mode], results.endings),
});
