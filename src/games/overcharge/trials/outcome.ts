import type { Hex } from '../../../engine/core/hex';
import type { ActionType } from '../../../engine/overcharge/model/commands';
import type { EventOf } from '../../../engine/overcharge/model/events';
import type { DamageCause } from '../../../engine/overcharge/model/terms';
import type { Contender } from '../../../sim/batch';
import type { MechRecord } from '../../../sim/standings';
import { blankCourse, type Course } from '../../../sim/course';
import type { BaseOutcome } from '../../../sim/trials';
import type { WeaponUse } from '../../../sim/weapons';
import type { Sight } from './names';

/** A squad's mech with its pilot over a whole game, or an enemy in one battle. What a stolen mech does counts for its thief. */
export interface MechOutcome extends MechRecord {
  contender: Contender;
  inSquad: boolean;
  /** Its frame, or the kind of enemy. */
  id: string;
  gear: string[];
  weapons: WeaponUse[];
}

export interface BattleOutcome {
  /** The ID of a sortie's battle. */
  id: string | null;
  map: string;
  /** Null in a duel. */
  ended: Pick<EventOf<'battleEnded'>, 'won' | 'cause'> | null;
  rounds: number;
  /** Where each turn ended, and where each mech was destroyed. */
  stood: Hex[];
  died: Hex[];
}

/** A duel, or a whole sortie. Turns and actions are those of the squads alone. */
export interface GameOutcome extends BaseOutcome {
  ending: EventOf<'matchEnded'>['cause'];
  score: [number, number];
  decisions: number;
  /** O4. Who opened a duel. */
  firstSide: Contender | null;
  firstLoss: Contender | null;
  /** The ID of each contender's ready-made squad, if it had one. */
  squads: (string | null)[];
  /** Each Move counts once, however many pieces it is spent in. */
  actions: Partial<Record<ActionType, number>>;
  /** Turns that began in a mech, and those of them with an Overcharge. */
  mechTurns: number;
  overcharges: number;
  /** How many times each came up, on either side. */
  sights: Partial<Record<Sight, number>>;
  /** HP lost by anyone. */
  damage: Partial<Record<DamageCause, number>>;
  mechs: MechOutcome[];
  battles: BattleOutcome[];
  /** It is counted only for a duel. */
  course: Course;
}

export const blankOutcome = (blank: BaseOutcome, squads: GameOutcome['squads']): GameOutcome => ({
  ...blank,
  ending: 'draw',
  score: [0, 0],
  decisions: 0,
  firstSide: null,
  firstLoss: null,
  squads,
  actions: {},
  mechTurns: 0,
  overcharges: 0,
  sights: {},
  damage: {},
  mechs: [],
  battles: [],
  course: blankCourse(),
});
