import { HEX_COUNT } from '../../../engine/core/hex';
import { type Action, ACTIONS } from '../../../engine/ironsprue/model/terms';
import { recordOf } from '../../../sim/arithmetic';
import { type Edition, packOf } from '../../../sim/batch';
import { type Heat, heatOf } from '../../../sim/heat';
import {
  contendersOf,
  type FieldedStanding,
  fieldedStandings,
  leadText,
  type MechStanding,
  mechStandings,
  readerOf,
  type Standing,
  standingOf,
  type Subject,
  type Totals,
  totalsOf,
} from '../../../sim/standings';
import { valueOf } from '../../../sim/statistics';
import type { Tally } from '../../../sim/tally';
import { type WeaponRecord, weaponRecords } from '../../../sim/weapons';
import { type Batch, contenderNames } from './batch';
import type { StandingTable } from './measures';
import { ENDINGS, FIRST_LOSS, FIRST_PLACER, type GameEnding, PER_GAME, type PerGame } from './names';
import type { PartKind } from './outcome';
import { mapSubjects, mechSubjects, partSubjects, pilotSubjects, weaponSubjects } from './subjects';

/** Its own standing is the first contender's on this map. */
export interface MapStanding extends Standing, Heat {
  firstPlacer: Standing;
  kills: number | null;
  wipeRate: number | null;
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

export function resultsOf(batch: Batch, tally: Tally, edition: Edition): Results {
  const pack = packOf(batch, edition);
  const read = readerOf(tally, edition);
  const standing = <S extends Subject>(field: StandingTable, subject: S): S & Standing =>
    standingOf(tally, edition, field, subject);
  const onMap = (map: Subject): MapStanding => ({
    ...standing('maps', map),
    firstPlacer: standing('firstPlacers', map),
    kills: valueOf(read('maps', 'kills', map.id)),
    wipeRate: valueOf(read('maps', 'wipeOut', map.id)),
    ...heatOf(tally, edition, map.id, HEX_COUNT),
  });

  const contenders = contendersOf(tally, edition, contenderNames(batch));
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
    kits: mechStandings(tally, edition, 'kits', mechSubjects(batch, pack, 'kits')),
    trios: fieldedStandings(tally, edition, 'trios', mechSubjects(batch, pack, 'trios')),
    pilots: mechStandings(tally, edition, 'pilots', pilotSubjects(pack)),
    parts: fieldedStandings(tally, edition, 'parts', partSubjects(pack)),
    weapons: weaponRecords(tally, edition, weaponSubjects(pack)),
  };
}
