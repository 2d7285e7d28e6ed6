import { sum } from '../../../engine/core/sum';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import type { Contender } from '../../../sim/batch';
import { countMech } from '../../../sim/standings';
import { type Counter, keyOf } from '../../../sim/tally';
import { countWeapon } from '../../../sim/weapons';
import type { Batch } from './batch';
import { ENDINGS, PER_GAME } from './names';
import type { GameOutcome, MechOutcome } from './outcome';

/** What can win or lose a game. `maps` is the first contender on a map, and `firstPlacers` whoever placed first there. */
export type StandingTable = 'contenders' | 'sides' | 'maps' | 'firstPlacers' | 'kits' | 'trios' | 'pilots' | 'parts';

/** One mech or several, by their places. Both sides share the kits, and rosters have their own. */
export const mechsId = ({ rosters }: Pick<Batch, 'rosters'>, contender: Contender, places: readonly number[]): string =>
  `${rosters === 'kits' ? 'kits' : `roster${contender + 1}`}/${places.map((place) => place + 1).join('+')}`;

export function measure(batch: Batch, outcome: GameOutcome, counter: Counter): void {
  const { add, stand, standAlone, mark } = counter;
  const { mechs, map } = outcome;
  const wrecks = mechs.filter(({ destroyed }) => destroyed).map(({ hex }) => hex);
  mark('stood', map, outcome.stood);
  mark('died', map, wrecks);
  stand('sides', 'firstPlacer', outcome.firstPlacer);
  stand('sides', 'firstLoss', outcome.firstLoss);
  stand('maps', map, 0);
  stand('firstPlacers', map, outcome.firstPlacer);

  const totals = { ...outcome, kills: wrecks.length };
  for (const figure of PER_GAME) add(keyOf('perGame', figure), totals[figure]);
  for (const ending of ENDINGS) add(keyOf('endings', ending), outcome.ending === ending);
  add(keyOf('maps', 'kills', map), totals.kills);
  add(keyOf('maps', 'wipeOut', map), outcome.ending === 'wipeOut');
  const taken = sum(Object.values(outcome.actions));
  for (const action of ACTIONS) add(keyOf('actions', action), outcome.actions[action] ?? 0, taken);
  add(keyOf('games', 'aimedAtCore'), outcome.aimedAtCore, outcome.volleys);
  for (const weapon of mechs.flatMap(({ weapons }) => weapons)) countWeapon(counter, weapon);

  for (const mech of mechs) {
    add(keyOf('classes', 'survival', mech.class), !mech.destroyed);
    add(keyOf('chassis', 'survival', mech.chassis), !mech.destroyed);
  }

  const teamOf = (side: Contender): MechOutcome[] => mechs.filter(({ contender }) => contender === side);
  const perform = (field: 'kits' | 'pilots', idOf: (mech: MechOutcome) => string): void => {
    standAlone(field, (side) => teamOf(side).map(idOf));
    for (const mech of mechs) countMech(counter, field, idOf(mech), mech);
  };
  standAlone('parts', (side) => teamOf(side).flatMap(({ parts }) => parts));
  perform('pilots', ({ pilot }) => pilot);
  if (batch.rosters === 'random') return;
  perform('kits', ({ contender, rosterPlace }) => mechsId(batch, contender, [rosterPlace]));
  const placesOf = (side: Contender): number[] => teamOf(side).map(({ rosterPlace }) => rosterPlace);
  standAlone('trios', (side) => [mechsId(batch, side, placesOf(side))]);
}
