import { SQUARE_COUNT } from '../../../engine/core/square';
import { ACTION_TYPES, type ActionType } from '../../../engine/tandem/model/commands';
import { type DamageCause, damageCause } from '../../../engine/tandem/model/terms';
import { type Speed, SPEEDS } from '../../../engine/tandem/pack/terms';
import { howMany, recordOf, shareOf } from '../../../sim/arithmetic';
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
import { counted } from '../../../saves/words';
import { type Batch, contenderNames } from './batch';
import { goodLoadouts, type LoadoutStanding } from './loadouts';
import {
  additionSubjects,
  battleSubjects,
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  mapSubjects,
  PER_GAME_NAMES,
} from './names';

/** Its own standing is the first contender's there: in a career, the crews' in its battles. */
export interface MapStanding extends Standing, Heat {
  firstSide: Standing;
  kills: number | null;
}

/** Its standing is that of the side that brought more of it to a duel. */
export interface OrderStanding extends Standing {
  /** The shares of all loadouts, and of the good ones, that hold it. */
  chosen: number | null;
  inGood: number | null;
}

/** Its games are the times that it was fought. `crowd` is the most enemies that were on the board at once. */
export type BattleStanding = Standing & Record<'rounds' | 'kills' | 'mechsLost' | 'crowd', number | null>;

/**
 * All that a batch found under one pack. Rates are fractions of 1. What belongs to the other mode is null or empty, as
 * is a figure with nothing to work it out from.
 */
export interface Results extends BaseResults {
  decisions: number;
  /** T5. Wins for the side that won the ties. */
  firstSideWinRate: number | null;
  comebackRate: number | null;
  /** Careers with no more missions lost than the pack spares. */
  careerWinRate: number | null;
  /** Of all the Metal lost. */
  grazeShare: number | null;
  perGame: Record<string, number | null>;
  speedShare: Record<Speed, number>;
  actionShare: Record<ActionType, number>;
  damageShare: Record<DamageCause, number>;
  /** Numbers of duels, or of a career's battles. */
  endings: Record<string, number>;
  /** How many careers lost no mission, one, two and so on. */
  missionsLost: number[];
  firstSide: Standing;
  comeback: Standing;
  maps: MapStanding[];
  chassis: MechStanding[];
  additions: FieldedStanding[];
  orders: OrderStanding[];
  goodLoadouts: LoadoutStanding[];
  /** What the crews did with each, in a duel or a mission. */
  weapons: WeaponRecord[];
  orderUses: WeaponRecord[];
  missions: Standing[];
  battles: BattleStanding[];
  enemies: MechStanding[];
}

function careerText({ games, winRate, low, high }: Standing, spared: number): string {
  if (games === 0) return 'No career has been finished.';
  const lost = spared === 0 ? 'no mission' : `at most ${counted(spared, 'mission')}`;
  return `The crews finished ${percentage(winRate)} of ${counted(games, 'career')} with ${lost} lost (95% interval ${percentage(low)} to ${percentage(high)}).`;
}

export function resultsOf(batch: Batch, tally: Tally, edition: Edition): Results {
  const { mode } = batch;
  const pack = packOf(batch, edition);
  const read = (...key: Parameters<typeof keyOf>): Estimate => estimate(tally.ratios[keyOf(...key)], edition);
  const standing = (table: string, subject: Subject): Standing => standingOf(tally, edition, table, subject);
  const inCareer = <T>(rows: T[]): T[] => (mode === 'career' ? rows : []);

  const good = goodLoadouts(tally, edition, pack);
  const ordered = (order: Subject): OrderStanding => ({
    ...standing('orders', order),
    chosen: shareOf(read('orders', 'chosen', order.id).count, read('loadouts', 'chosen').count),
    inGood: shareOf(
      howMany(good, ({ orders }) => orders.includes(order.id)),
      good.length,
    ),
  });
  const onMap = (map: Subject): MapStanding => ({
    ...standing('maps', map),
    firstSide: standing('firstSides', map),
    kills: valueOf(read('maps', 'kills', map.id)),
    ...heatOf(tally, edition, map.id, SQUARE_COUNT),
  });
  const fought = (battle: Subject): BattleStanding => ({
    ...standing('battles', battle),
    ...recordOf(['rounds', 'kills', 'mechsLost', 'crowd'], (figure) => valueOf(read('battles', figure, battle.id))),
  });

  const contenders = contendersOf(tally, edition, contenderNames(batch));
  const [firstSide, comeback] = [standing('sides', FIRST_SIDE), standing('sides', FIRST_LOSS)];
  const lostCounts = Array.from({ length: pack.missions.length + 1 }, (_, lost) => read('missionsLost', String(lost)));
  return {
    ...totalsOf(batch, tally, edition),
    decisions: read('perGame', 'decisions').count,
    verdict: mode === 'duel' ? leadText(contenders) : careerText(contenders[0], pack.numbers.career.missionsToSpare),
    firstSideWinRate: firstSide.winRate,
    comebackRate: comeback.winRate,
    careerWinRate: mode === 'career' ? contenders[0].winRate : null,
    grazeShare: valueOf(read('damage', 'graze')),
    perGame: recordOf(Object.keys(PER_GAME_NAMES[mode]), (figure) => valueOf(read('perGame', figure))),
    speedShare: recordOf(SPEEDS, (speed) => read('speeds', speed).value),
    actionShare: recordOf(ACTION_TYPES, (action) => read('actions', action).value),
    damageShare: recordOf(damageCause.options, (cause) => read('damage', cause).value),
    endings: recordOf(Object.keys(ENDING_NAMES[mode]), (ending) => read('endings', ending).count),
    missionsLost: inCareer(lostCounts.map(({ count }) => count)),
    contenders,
    firstSide,
    comeback,
    maps: mapSubjects(batch, pack).map(onMap),
    chassis: mechStandings(tally, edition, 'chassis', subjectsOf(pack.chassis)),
    additions: fieldedStandings(tally, edition, 'additions', additionSubjects(pack)),
    orders: subjectsOf(pack.orders).map(ordered),
    goodLoadouts: good,
    weapons: weaponRecords(tally, edition, subjectsOf(pack.weapons)),
    orderUses: weaponRecords(tally, edition, subjectsOf(pack.orders), 'orders'),
    missions: inCareer(subjectsOf(pack.missions)).map((mission) => standing('missions', mission)),
    battles: inCareer(battleSubjects(pack)).map(fought),
    enemies: mechStandings(tally, edition, 'enemies', subjectsOf(pack.enemies)),
  };
}
