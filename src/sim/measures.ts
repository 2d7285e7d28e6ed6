import { ACTIONS } from '../engine/ironsprue/model/terms';
import { SIDES } from '../engine/core/sides';
import { sum } from '../engine/core/sum';
import { memo } from '../engine/core/memo';
import type { Batch, Contender } from './batch';
import type { MechOutcome, Outcome } from '../games/ironsprue/trials/outcome';

/** Every figure of a batch is one sum over another: wins over games, kills over games, Vents over actions. */
export type Ratio = [count: number, of: number];

export const ENDINGS = ['wipeOut', 'score', 'hull', 'draw'] as const;
export type Ending = (typeof ENDINGS)[number];

export const PER_GAME = ['kills', 'partsLost', 'criticals', 'stressRolls', 'rounds', 'decisions'] as const;
export type PerGame = (typeof PER_GAME)[number];

/** What can win or lose a game. `maps` is the first contender on a map, and `firstPlacers` whoever placed first there. */
export type Field = 'contenders' | 'sides' | 'maps' | 'firstPlacers' | 'kits' | 'trios' | 'pilots' | 'parts';

/** Where a ratio is kept in a tally. The ID comes last, since it may hold any character. */
export const keyOf = (
  table: Field | 'games' | 'perGame' | 'endings' | 'actions' | 'weapons',
  figure: string,
  id: string | number = '',
): string => `${table} ${figure} ${id}`;

/** One mech or several, by their places. Both sides share the kits, and rosters have their own. */
export const mechsId = ({ rosters }: Batch, contender: Contender, places: readonly number[]): string =>
  `${rosters === 'kits' ? 'kits' : `roster${contender + 1}`}/${places.map((place) => place + 1).join('+')}`;

/** Adds all that one game tells to `ratios`. */
export function measure(batch: Batch, outcome: Outcome, ratios: Map<string, Ratio>): void {
  const add = (key: string, count: number | boolean, of = 1): void => {
    const ratio = memo(ratios, key, (): Ratio => [0, 0]);
    ratio[0] += Number(count);
    ratio[1] += of;
  };
  add(keyOf('games', 'failed'), outcome.failure !== null);
  if (outcome.failure !== null) return;

  const { winner, mechs, map } = outcome;
  const stand = (field: Field, id: string | number, contender: Contender | null): void => {
    if (contender === null) return;
    add(keyOf(field, 'won', id), winner === contender);
    if (winner !== null) add(keyOf(field, 'decided', id), winner === contender);
  };
  for (const contender of SIDES) stand('contenders', contender, contender);
  stand('sides', 'firstPlacer', outcome.firstPlacer);
  stand('sides', 'firstLoss', outcome.firstLoss);
  stand('maps', map, 0);
  stand('firstPlacers', map, outcome.firstPlacer);

  const totals = { ...outcome, kills: mechs.filter(({ destroyed }) => destroyed).length };
  for (const figure of PER_GAME) add(keyOf('perGame', figure), totals[figure]);
  for (const ending of ENDINGS) add(keyOf('endings', ending), outcome.ending === ending);
  add(keyOf('maps', 'kills', map), totals.kills);
  add(keyOf('maps', 'wipeOut', map), outcome.ending === 'wipeOut');
  const taken = sum(Object.values(outcome.actions));
  for (const action of ACTIONS) add(keyOf('actions', action), outcome.actions[action] ?? 0, taken);
  add(keyOf('games', 'aimedAtCore'), outcome.aimedAtCore, outcome.volleys);
  for (const weapon of mechs.flatMap(({ weapons }) => weapons)) {
    for (const figure of ['uses', 'damage', 'kills'] as const) add(keyOf('weapons', figure, weapon.id), weapon[figure]);
  }

  // What both sides field would win and lose the same game, and be dragged to 50%.
  const standAlone = (field: Field, idsOf: (team: MechOutcome[], contender: Contender) => string[]): void => {
    const ids = SIDES.map(
      (at) =>
        new Set(
          idsOf(
            mechs.filter(({ contender }) => contender === at),
            at,
          ),
        ),
    );
    for (const id of new Set(ids.flatMap((each) => [...each]))) {
      const [only, other] = SIDES.filter((at) => ids[at]?.has(id));
      if (other === undefined) stand(field, id, only ?? null);
      else add(keyOf(field, 'bothSides', id), 1);
    }
  };
  const perform = (field: 'kits' | 'pilots', idOf: (mech: MechOutcome) => string): void => {
    standAlone(field, (team) => team.map(idOf));
    for (const mech of mechs) {
      add(keyOf(field, 'damage', idOf(mech)), mech.damage);
      add(keyOf(field, 'kills', idOf(mech)), mech.kills);
      add(keyOf(field, 'survival', idOf(mech)), !mech.destroyed);
    }
  };
  standAlone('parts', (team) => team.flatMap(({ parts }) => parts));
  perform('pilots', ({ pilot }) => pilot);
  if (batch.rosters === 'random') return;
  perform('kits', ({ contender, rosterPlace }) => mechsId(batch, contender, [rosterPlace]));
  standAlone('trios', (team, contender) => [
    mechsId(
      batch,
      contender,
      team.map(({ rosterPlace }) => rosterPlace),
    ),
  ]);
}
