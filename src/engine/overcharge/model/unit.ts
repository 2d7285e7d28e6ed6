import { type Hex, OFF_BOARD } from '../../core/hex';
import type { Side } from '../../core/sides';
import type { Spec, TechEffect, UnitId } from './terms';

/** One weapon, system or directive. */
export interface Gear {
  item: string;
  destroyed: boolean;
  /** O16. The Limited uses that are gone. */
  spent: number;
  unloaded: boolean;
  /** Where it lies after being thrown. */
  thrownTo: Hex | null;
}

/** All that ends with a battle. */
export interface Conditions {
  /** O9. Above the ground. */
  altitude: number;
  /** O10. How far it has fallen without landing. */
  fallen: number;
  heat: number;
  prone: boolean;
  stunned: boolean;
  /** O20. It was Stunned, and has not had a free turn since. */
  stunProof: boolean;
  shutDown: boolean;
  /** O24. What its Brace takes off. */
  braced: number;
  effects: TechEffect[];
  /** O22. They die as round `until` ends. A captive has no such round. */
  downed: { until: number | null } | null;
  /** O11. A hazard has struck it in this turn. */
  scorched: boolean;
  /** A character's: its turn of this round has begun, and the AP that it owes from Reactions. */
  acted: boolean;
  owed: number;
}

/** A mech, a drone or a pilot. A character is a pilot or a drone, and acts through the mech that it is in, if any. */
export interface Unit extends Conditions {
  id: UnitId;
  spec: Spec;
  /** A mech is on the side of whoever was last in it. */
  side: Side;
  owner: Side;
  /** `waiting` is to be deployed, and `absent` takes no part in this battle. `lost` is past repair. */
  status: 'waiting' | 'present' | 'inside' | 'left' | 'absent' | 'destroyed' | 'lost' | 'dead';
  /** The first hex of its footprint, where it is or last was. */
  hex: Hex;
  flipped: boolean;
  damage: number;
  gear: Gear[];
  /** A mech's pilot, or the mech that a pilot is in. */
  partner: UnitId | null;
  /** O34. It has already scored for its owner's opponent. */
  claimed: boolean;
  captive: boolean;
  /** O32. A pilot's. */
  repairs: number;
}

export const noConditions = (): Conditions => ({
  altitude: 0,
  fallen: 0,
  heat: 0,
  prone: false,
  stunned: false,
  stunProof: false,
  shutDown: false,
  braced: 0,
  effects: [],
  downed: null,
  scorched: false,
  acted: false,
  owed: 0,
});

export const freshUnit = (id: UnitId, side: Side, spec: Spec): Unit => ({
  id,
  spec,
  side,
  owner: side,
  status: 'absent',
  hex: OFF_BOARD,
  flipped: false,
  damage: 0,
  gear: spec.gear.map((item) => ({ item, destroyed: false, spent: 0, unloaded: false, thrownTo: null })),
  partner: null,
  claimed: false,
  captive: false,
  repairs: 0,
  ...noConditions(),
});

export const hpLeft = ({ spec, damage }: Unit): number => Math.max(0, spec.hp - damage);
/** It fills hexes of the board. */
export const isPresent = ({ status }: Unit): boolean => status === 'present';
/** O2. Drones are mechs. */
export const isMech = ({ spec }: Unit): boolean => spec.kind !== 'pilot';
export const isEmpty = ({ spec, partner }: Unit): boolean => spec.kind === 'mech' && partner === null;
/** O20, O21. */
export const isStunned = ({ stunned, shutDown }: Unit): boolean => stunned || shutDown;
