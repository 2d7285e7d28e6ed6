import { HEX_COUNT } from '../../../engine/core/hex';
import { counted } from '../../../saves/words';
import { recordOf } from '../../../sim/arithmetic';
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
import { type Batch, contenderNames } from './batch';
import {
  ACTION_NAMES,
  DAMAGE_NAMES,
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  gearSubjects,
  mapSubjects,
  PER_GAME_NAMES,
  type Sight,
  SIGHTS,
} from './names';

/** Its games are the times that it was fought. */
export type BattleStanding = Standing & { rounds: number | null };

/** All that a batch found under one pack. */
export interface Results extends ModeResults {
  /** Sorties completed. */
  sortieWinRate: number | null;
  /** Of the turns that began in a mech. */
  overchargeShare: number | null;
  /** The share of games in which each turned up. */
  turnsUp: Record<Sight, number | null>;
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
  const read = readerOf(tally, edition);
  const standing = (table: string, subject: Subject): Standing => standingOf(tally, edition, table, subject);
  const shared = modeResults(batch, tally, edition, {
    contenders: contenderNames(batch),
    sides: [FIRST_SIDE, FIRST_LOSS],
    maps: mapSubjects(batch, pack),
    cells: HEX_COUNT,
    names: { perGame: PER_GAME_NAMES[mode], actions: ACTION_NAMES, damage: DAMAGE_NAMES, endings: ENDING_NAMES[mode] },
    longerText: sortieText,
  });
  return {
    ...shared,
    sortieWinRate: mode === 'sortie' ? shared.contenders[0].winRate : null,
    overchargeShare: valueOf(read('turns', 'overcharge')),
    turnsUp: recordOf(SIGHTS, (sight) => valueOf(read('sights', sight))),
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
