import type { Side } from '../../../engine/core/sides';
import type { Square } from '../../../engine/core/square';
import type { ActionType } from '../../../engine/tandem/model/commands';
import type { EventOf } from '../../../engine/tandem/model/events';
import type { DamageCause } from '../../../engine/tandem/model/terms';
import type { Speed } from '../../../engine/tandem/pack/terms';
import type { Contender } from '../../../sim/batch';
import type { MechRecord } from '../../../sim/standings';
import { blankCourse, type Course } from '../../../sim/course';
import type { BaseOutcome } from '../../../sim/trials';
import type { WeaponUse } from '../../../sim/weapons';

/** A crew in one duel or mission, with any mech that replaced its own, or an enemy in one battle. */
export interface MechOutcome extends MechRecord {
  contender: Contender;
  crewed: boolean;
  /** Its chassis, or the kind of enemy. */
  id: string;
  additions: string[];
  loadout: string[];
  weapons: WeaponUse[];
  /** Each kind in its loadout, and any that it found. */
  orders: WeaponUse[];
}

export interface BattleOutcome {
  /** Places in the pack's missions and in that mission's battles, from 0. */
  mission: number;
  number: number;
  map: string;
  /** Null in a duel. */
  ended: Omit<EventOf<'battleEnded'>, 'type'> | null;
  rounds: number;
  /** Mechs destroyed, by side. */
  losses: Record<Side, number>;
  /** The most of the second side that were on the board at once, structures aside. */
  crowd: number;
  /** Where each Pilot's turn ended, and where each mech was destroyed. */
  stood: Square[];
  died: Square[];
}

/** A duel, or a whole career. Declarations and Actions are the crews' alone. */
export interface GameOutcome extends BaseOutcome {
  ending: EventOf<'matchEnded'>['cause'];
  score: [number, number];
  decisions: number;
  /** T5. Who won the ties of a duel. */
  firstSide: Contender | null;
  firstLoss: Contender | null;
  speeds: Partial<Record<Speed, number>>;
  actions: Partial<Record<ActionType, number>>;
  /** Metal lost by any mech. */
  damage: Partial<Record<DamageCause, number>>;
  mechs: MechOutcome[];
  battles: BattleOutcome[];
  /** It is counted only for a duel. */
  course: Course;
  /** Whether each was won. */
  missions: boolean[];
}

export const blankOutcome = (blank: BaseOutcome): GameOutcome => ({
  ...blank,
  ending: 'draw',
  score: [0, 0],
  decisions: 0,
  firstSide: null,
  firstLoss: null,
  speeds: {},
  actions: {},
  damage: {},
  mechs: [],
  battles: [],
  course: blankCourse(),
  missions: [],
});
