import { HEX_COUNT } from '../../../engine/core/hex';
import { ACTION_TYPES, type ActionType } from '../../../engine/overcharge/model/commands';
import { type DamageCause, damageCause } from '../../../engine/overcharge/model/terms';
import { counted } from '../../../saves/words';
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
  percentage,
  type Standing,
  standingOf,
  type Subject,
  subjectsOf,
  totalsOf,
} from '../../../sim/standings';
import { type Estimate, estimate, valueOf } from '../../../sim/statistics';
import type { BaseResults } from '../../../sim/summary';
import { keyOf, type Tally } from '../../../sim/tally';
import { type WeaponRecord, weaponRecords } from '../../../sim/weapons';
import { type Batch, contenderNames } from './batch';
import {
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  gearSubjects,
  mapSubjects,
  PER_GAME_NAMES,
  type Sight,
  SIGHTS,
} from './names';

/** Its own standing is the first contender's there: in a sortie, the squad's in its battles. */
export interface MapStanding extends Standing, Heat {
  firstSide: Standing;
  kills: number | null;
}

/** Its games are the times that it was fought. */
export type BattleStanding = Standing & { rounds: number | null };

/** All that a batch found under one pack. Rates are fractions of 1. What belongs to the other mode is null or empty. */
export interface Results extends BaseResults {
  decisions: number;
  /** O4. Wins for the side that opened. */
  firstSideWinRate: number | null;
  comebackRate: number | null;
  /** Sorties completed. */
  sortieWinRate: number | null;
  /** Of the turns that began in a mech. */
  overchargeShare: number | null;
  /** The share of games in which each turned up. */
  turnsUp: Record<Sight, number | null>;
  perGame: Record<string, number | null>;
  actionShare: Record<ActionType, number>;
  damageShare: Record<DamageCause, number>;
  /** Numbers of duels, or of a sortie's battles. */
  endings: Record<string, number>;
  firstSide: Standing;
  comeback: Standing;
  maps: MapStanding[];
  squads: FieldedStanding[];
  frames: MechStanding[];
  gear: FieldedStanding[];
  weapons: WeaponRecord[];
  battles: BattleStanding[];
  enemies: MechStanding[];
}

const sortieText = ({ games, winRate, low, high }: Standing): string =>
  games === 0
    ? 'No sortie has been finished.'
    : `The squad completed ${percentage(winRate)} of ${counted(games, 'sortie')} (95% interval ${percentage(low)} to ${percentage(high)}).`;

export function resultsOf(batch: Batch, tally: Tally, edition: Edition): Results {
  const { mode } = batch;
  const pack = packOf(batch, edition);
  const read = (...key: Parameters<typeof keyOf>): Estimate => estimate(tally.ratios[keyOf(...key)], edition);
  const standing = (table: string, subject: Subject): Standing => standingOf(tally, edition, table, subject);
  const contenders = contendersOf(tally, edition, contenderNames(batch));
  const [firstSide, comeback] = [standing('sides', FIRST_SIDE), standing('sides', FIRST_LOSS)];
  return {
    ...totalsOf(batch, tally, edition),
    decisions: read('perGame', 'decisions').count,
    verdict: mode === 'duel' ? leadText(contenders) : sortieText(contenders[0]),
    firstSideWinRate: firstSide.winRate,
    comebackRate: comeback.winRate,
    sortieWinRate: mode === 'sortie' ? contenders[0].winRate : null,
    overchargeShare: valueOf(read('turns', 'overcharge')),
    turnsUp: recordOf(SIGHTS, (sight) => valueOf(read('sights', sight))),
    perGame: recordOf(Object.keys(PER_GAME_NAMES[mode]), (figure) => valueOf(read('perGame', figure))),
    actionShare: recordOf(ACTION_TYPES, (action) => read('actions', action).value),
    damageShare: recordOf(damageCause.options, (cause) => read('damage', cause).value),
    endings: recordOf(Object.keys(ENDING_NAMES[mode]), (ending) => read('endings', ending).count),
    contenders,
    firstSide,
    comeback,
    maps: mapSubjects(batch, pack).map((map) => ({
      ...standing('maps', map),
      ...heatOf(tally, edition, map.id, HEX_COUNT),
      firstSide: standing('firstSides', map),
      kills: valueOf(read('maps', 'kills', map.id)),
    })),
    squads: fieldedStandings(tally, edition, 'squads', subjectsOf(pack.squads)),
    frames: mechStandings(tally, edition, 'frames', subjectsOf(pack.frames)),
    gear: fieldedStandings(tally, edition, 'gear', gearSubjects(pack)),
    weapons: weaponRecords(tally, edition, subjectsOf(pack.weapons)),
    battles: subjectsOf(mode === 'sortie' ? pack.battles : []).map((battle) => ({
      ...standing('battles', battle),
      rounds: valueOf(read('battles', 'rounds', battle.id)),
    })),
    enemies: mechStandings(tally, edition, 'enemies', subjectsOf(pack.enemies)),
  };
}
