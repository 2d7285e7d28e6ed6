import { SQUARE_COUNT } from '../../../engine/core/square';
import { type Speed, SPEEDS } from '../../../engine/tandem/pack/terms';
import { howMany, recordOf, shareOf } from '../../../sim/arithmetic';
import { type Edition, packOf } from '../../../sim/batch';
import { type ModeResults, modeResults } from '../../../sim/modes/results';
import {
  type FieldedStanding,
  fieldedStandings,
  type MechStanding,
  mechStandings,
  readerOf,
  percentage,
  type Standing,
  standingOf,
  type Subject,
  subjectsOf,
} from '../../../sim/standings';
import { valueOf } from '../../../sim/statistics';
import type { Tally } from '../../../sim/tally';
import { type WeaponRecord, weaponRecords } from '../../../sim/weapons';
import { counted } from '../../../saves/words';
import { type Batch, contenderNames } from './batch';
import { goodLoadouts, type LoadoutStanding } from './loadouts';
import {
  additionSubjects,
  battleSubjects,
  ACTION_NAMES,
  DAMAGE_NAMES,
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  mapSubjects,
  PER_GAME_NAMES,
} from './names';

/** Its standing is that of the side that brought more of it to a duel. */
export interface OrderStanding extends Standing {
  /** The shares of all loadouts, and of the good ones, that hold it. */
  chosen: number | null;
  inGood: number | null;
}

/** Its games are the times that it was fought. `crowd` is the most enemies that were on the board at once. */
export type BattleStanding = Standing & Record<'rounds' | 'kills' | 'mechsLost' | 'crowd', number | null>;

/** All that a batch found under one pack. */
export interface Results extends ModeResults {
  /** Careers with no more missions lost than the pack spares. */
  careerWinRate: number | null;
  /** Of all the Metal lost. */
  grazeShare: number | null;
  speedShare: Record<Speed, number>;
  /** How many careers lost no mission, one, two and so on. */
  missionsLost: number[];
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
  const read = readerOf(tally, edition);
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
  const fought = (battle: Subject): BattleStanding => ({
    ...standing('battles', battle),
    ...recordOf(['rounds', 'kills', 'mechsLost', 'crowd'], (figure) => valueOf(read('battles', figure, battle.id))),
  });

  const shared = modeResults(batch, tally, edition, {
    contenders: contenderNames(batch),
    sides: [FIRST_SIDE, FIRST_LOSS],
    maps: mapSubjects(batch, pack),
    cells: SQUARE_COUNT,
    names: { perGame: PER_GAME_NAMES[mode], actions: ACTION_NAMES, damage: DAMAGE_NAMES, endings: ENDING_NAMES[mode] },
    longerText: (crews) => careerText(crews, pack.numbers.career.missionsToSpare),
  });
  const lostCounts = Array.from({ length: pack.missions.length + 1 }, (_, lost) => read('missionsLost', String(lost)));
  return {
    ...shared,
    careerWinRate: mode === 'career' ? shared.contenders[0].winRate : null,
    grazeShare: valueOf(read('damage', 'graze')),
    speedShare: recordOf(SPEEDS, (speed) => read('speeds', speed).value),
    missionsLost: inCareer(lostCounts.map(({ count }) => count)),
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
