import { ALL_HEXES } from '../../../engine/core/hex';
import { present } from '../../../engine/core/inconsistency';
import { boardOf, canStandOn } from '../../../engine/ironsprue/board/map';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { howMany } from '../../../sim/arithmetic';
import { type Contender, packOf } from '../../../sim/batch';
import { countShares } from '../../../sim/counting';
import { countCourse } from '../../../sim/course';
import { countMech } from '../../../sim/standings';
import { type Counter, keyOf } from '../../../sim/tally';
import { countWeapon } from '../../../sim/weapons';
import { type Batch, rostersIn } from './batch';
import { CAUSE_NAMES, ENDINGS, PER_GAME } from './names';
import type { GameOutcome, MechOutcome } from './outcome';

/** What can win or lose a game. `maps` is the first contender on a map, and `firstPlacers` whoever placed first there. */
export type StandingTable = 'contenders' | 'sides' | 'maps' | 'firstPlacers' | 'kits' | 'trios' | 'pilots' | 'parts';

/** One mech or several, by their places. Both sides share the kits, and rosters have their own. */
export const mechsId = ({ rosters }: Pick<Batch, 'rosters'>, contender: Contender, places: readonly number[]): string =>
  `${typeof rosters === 'string' ? 'kits' : `roster${contender + 1}`}/${places.map((place) => place + 1).join('+')}`;

function measureCourse(pack: Pack, { map, course, stood }: GameOutcome, counter: Counter): void {
  const board = boardOf(
    present(
      pack.maps.find(({ id }) => id === map),
      'map',
    ),
  );
  const cells = ALL_HEXES.filter((hex) => canStandOn(board, hex));
  countCourse(counter, course, { causes: CAUSE_NAMES, mostRounds: pack.numbers.game.rounds + 1, map, cells });
  const zoned = board.zones.flat();
  if (zoned.length > 0)
    counter.add(
      keyOf('board', 'inZone'),
      howMany(stood, (hex) => zoned.includes(hex)),
      stood.length,
    );
}

/** What a game says of the rules as a whole. */
function measurePlay(outcome: GameOutcome, counter: Counter): void {
  const { add, stand, mark } = counter;
  const { mechs, map } = outcome;
  const wrecks = mechs.filter(({ destroyed }) => destroyed).map(({ hex }) => hex);
  mark('stood', map, outcome.stood);
  mark('died', map, wrecks);
  stand('sides', 'firstPlacer', outcome.firstPlacer);
  stand('sides', 'firstLoss', outcome.firstLoss);
  stand('maps', map, 0);
  stand('firstPlacers', map, outcome.firstPlacer);

  const totals = { ...outcome, kills: wrecks.length };
  for (const figure of PER_GAME) if (figure !== 'decisions') add(keyOf('perGame', figure), totals[figure]);
  for (const ending of ENDINGS) add(keyOf('endings', ending), outcome.ending === ending);
  add(keyOf('maps', 'kills', map), totals.kills);
  add(keyOf('maps', 'wipeOut', map), outcome.ending === 'wipeOut');
  countShares(counter, 'actions', ACTIONS, outcome.actions);
  add(keyOf('games', 'aimedAtCore'), outcome.aimedAtCore, outcome.volleys);
  for (const mech of mechs) add(keyOf('classes', 'survival', mech.class), !mech.destroyed);
}

/** In a mixed batch, random builds speak for pilots and parts, and the kits for all that the other aims are set on. */
export function measure(batch: Batch, outcome: GameOutcome, counter: Counter): void {
  const { add, standAlone } = counter;
  const { mechs } = outcome;
  const [isRandom, isMixed] = [rostersIn(batch, outcome.game) === 'random', batch.rosters === 'mixed'];
  const teamOf = (side: Contender): MechOutcome[] => mechs.filter(({ contender }) => contender === side);
  const perform = (field: 'kits' | 'pilots', idOf: (mech: MechOutcome) => string): void => {
    standAlone(field, (side) => teamOf(side).map(idOf));
    for (const mech of mechs) countMech(counter, field, idOf(mech), mech);
  };

  add(keyOf('perGame', 'decisions'), outcome.decisions);
  for (const weapon of mechs.flatMap(({ weapons }) => weapons)) countWeapon(counter, weapon);
  if (!isMixed || !isRandom) {
    measurePlay(outcome, counter);
    measureCourse(packOf(batch, outcome.edition), outcome, counter);
  }
  if (!isMixed || isRandom) {
    standAlone('parts', (side) => teamOf(side).flatMap(({ parts }) => parts));
    perform('pilots', ({ pilot }) => pilot);
    for (const mech of mechs) add(keyOf('chassis', 'survival', mech.chassis), !mech.destroyed);
  }
  if (isRandom) return;
  perform('kits', ({ contender, rosterPlace }) => mechsId(batch, contender, [rosterPlace]));
  const placesOf = (side: Contender): number[] => teamOf(side).map(({ rosterPlace }) => rosterPlace);
  standAlone('trios', (side) => [mechsId(batch, side, placesOf(side))]);
}
