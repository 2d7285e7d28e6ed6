import { HEX_COUNT } from '../../../engine/core/hex';
import { type Action, ACTIONS } from '../../../engine/ironsprue/model/terms';
import { rounded } from '../../../sim/arithmetic';
import { type Edition, packOf } from '../../../sim/batch';
import { leadText, type Standing, standingOf, type Subject, type Totals, totalsOf } from '../../../sim/standings';
import { type Bounds, type Estimate, estimate, meanInterval, valueOf } from '../../../sim/statistics';
import { heatKey, keyOf, type Tally } from '../../../sim/tally';
import { type Batch, contenderNames } from './batch';
import { type GameEnding, ENDINGS, PER_GAME, type PerGame, type StandingTable } from './measures';
import type { PartKind } from './outcome';
import { mapSubjects, mechSubjects, partSubjects, pilotSubjects, weaponSubjects } from './subjects';

/** `games` are those in which one side alone fielded it, and `bothSides` the rest in which it was seen. */
export interface FieldedStanding extends Standing {
  bothSides: number;
}

/** The last three are means over the `fielded` times that it took the field, on either side. */
export interface MechStanding extends FieldedStanding {
  fielded: number;
  damage: number | null;
  kills: number | null;
  survival: number | null;
}

/** `damage`, `uses` and `kills` are means over the `carried` times that a mech took it into a game. */
export type WeaponRecord = Subject &
  Bounds & {
    carried: number;
    damage: number;
    /** How far `damage` may be out. `low` and `high` are its 95% interval. */
    margin: number | null;
    /** Volleys and strikes. */
    uses: number;
    damagePerUse: number | null;
    kills: number;
  };

/** Its own standing is the first contender's on this map. */
export interface MapStanding extends Standing {
  firstPlacer: Standing;
  kills: number | null;
  wipeRate: number | null;
  /** By hex: how many activations ended there, and how many mechs were destroyed there. */
  stood: number[];
  died: number[];
}

/** All that a batch found under one pack. Rates are fractions of 1, and null with nothing to work them out from. */
export interface Results extends Totals {
  decisions: number;
  verdict: string;
  wipeRate: number | null;
  /** Wins for the side that lost a mech first, among games with a kill. */
  comebackRate: number | null;
  firstPlacerWinRate: number | null;
  /** The share of volleys that were Aimed Shots at the Core. */
  aimedCoreShare: number | null;
  perGame: Record<PerGame, number | null>;
  actionShare: Record<Action, number>;
  /** Numbers of games. */
  endings: Record<GameEnding, number>;
  contenders: [Standing, Standing];
  firstPlacer: Standing;
  comeback: Standing;
  maps: MapStanding[];
  /** The kits, or the mechs of both rosters. Empty for random builds, as `trios` is. */
  kits: MechStanding[];
  trios: FieldedStanding[];
  pilots: MechStanding[];
  parts: (FieldedStanding & { kind: PartKind })[];
  weapons: WeaponRecord[];
}

export const FIRST_PLACER: Subject = { id: 'firstPlacer', name: 'The side that places first' };
export const FIRST_LOSS: Subject = { id: 'firstLoss', name: 'The side that loses a mech first' };

const recordOf = <K extends string, V>(keys: readonly K[], valueAt: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<K, V>;

export function resultsOf(batch: Batch, tally: Tally, edition: Edition): Results {
  const pack = packOf(batch, edition);
  const read = (...key: Parameters<typeof keyOf>): Estimate => estimate(tally.ratios[keyOf(...key)], edition);
  const standing = <S extends Subject>(field: StandingTable, subject: S): S & Standing =>
    standingOf(tally, edition, field, subject);
  const fielded = <S extends Subject>(field: StandingTable, subjects: S[]): (S & FieldedStanding)[] =>
    subjects
      .map((subject) => ({ ...standing(field, subject), bothSides: read(field, 'bothSides', subject.id).count }))
      .filter(({ games, bothSides }) => games + bothSides > 0);
  const mechs = (field: 'kits' | 'pilots', subjects: Subject[]): MechStanding[] =>
    fielded(field, subjects).map((row) => ({
      ...row,
      fielded: read(field, 'survival', row.id).of,
      ...recordOf(['damage', 'kills', 'survival'], (figure) => valueOf(read(field, figure, row.id))),
    }));
  const onMap = (map: Subject): MapStanding => ({
    ...standing('maps', map),
    firstPlacer: standing('firstPlacers', map),
    kills: valueOf(read('maps', 'kills', map.id)),
    wipeRate: valueOf(read('maps', 'wipeOut', map.id)),
    ...recordOf(['stood', 'died'], (what) => [
      ...(tally.heat[heatKey(edition, what, map.id)] ?? new Array<number>(HEX_COUNT).fill(0)),
    ]),
  });
  const atWork = (weapon: Subject): WeaponRecord => {
    const { damage, uses, kills } = recordOf(['damage', 'uses', 'kills'], (figure) =>
      read('weapons', figure, weapon.id),
    );
    return {
      ...weapon,
      carried: damage.of,
      damage: rounded(damage.value, 4),
      ...meanInterval(damage),
      uses: rounded(uses.value, 4),
      damagePerUse: uses.count === 0 ? null : rounded(damage.count / uses.count, 4),
      kills: rounded(kills.value, 4),
    };
  };

  const [first, second] = contenderNames(batch);
  const contenders: Results['contenders'] = [
    standing('contenders', { id: '0', name: first }),
    standing('contenders', { id: '1', name: second }),
  ];
  const [firstPlacer, comeback] = [standing('sides', FIRST_PLACER), standing('sides', FIRST_LOSS)];
  return {
    ...totalsOf(batch, tally, edition),
    decisions: read('perGame', 'decisions').count,
    verdict: leadText(contenders),
    wipeRate: valueOf(read('endings', 'wipeOut')),
    comebackRate: comeback.winRate,
    firstPlacerWinRate: firstPlacer.winRate,
    aimedCoreShare: valueOf(read('games', 'aimedAtCore')),
    perGame: recordOf(PER_GAME, (figure) => valueOf(read('perGame', figure))),
    actionShare: recordOf(ACTIONS, (action) => read('actions', action).value),
    endings: recordOf(ENDINGS, (ending) => read('endings', ending).count),
    contenders,
    firstPlacer,
    comeback,
    maps: mapSubjects(batch, pack).map(onMap),
    kits: mechs('kits', mechSubjects(batch, pack, 'kits')),
    trios: fielded('trios', mechSubjects(batch, pack, 'trios')),
    pilots: mechs('pilots', pilotSubjects(pack)),
    parts: fielded('parts', partSubjects(pack)),
    weapons: weaponSubjects(pack)
      .map(atWork)
      .filter(({ carried }) => carried > 0),
  };
}
