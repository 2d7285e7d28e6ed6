import type { Hex } from '../../core/hex';
import type { Side } from '../../core/sides';
import type { Goal } from '../pack/battles';
import type { UnitId } from './terms';

/** What lies on the map, with its things by number. It is replaced and never changed, so it can be cached by its identity. */
export interface Ground {
  open: number[];
  /** Works that are wrecked, and cargo that is taken. */
  gone: number[];
  terminals: { thing: number; side: Side }[];
  wrecks: { unit: UnitId; hexes: Hex[] }[];
}

export interface Turn {
  /** The character. */
  unit: UnitId;
  ap: number;
  /** O23. What is left of the Moves taken. */
  speed: number;
  /** O9. The line that a flight must keep to, to use that Speed. */
  heading: [number, number] | null;
  /** O9. It has gone at least one hex. */
  moved: boolean;
  disengaged: boolean;
  /** O15. The character's mech has been destroyed under them. */
  over: boolean;
  /** The actions taken in it, each as its type and the ID of any item, such as `tech spike`. */
  used: string[];
  /** O17. The mechs that the character has been in. */
  mechs: UnitId[];
  /** O18. The mechs that have taken a Reaction in it. */
  reacted: UnitId[];
}

/** A move under way, which a Reaction may interrupt. */
export interface Move {
  unit: UnitId;
  /** The hexes still to come. */
  route: Hex[];
  /** What a flight ends at. Null for a walk. */
  altitude: number | null;
  /** Where the mover must be for the move to go on. */
  at: Hex;
  /** The mechs that have declined a Reaction there. */
  passed: UnitId[];
}

export interface Battle {
  map: string;
  /** 0 until the first begins. */
  round: number;
  rounds: number;
  stage: 'ends' | 'arrivals' | 'deploying' | 'turns' | 'scoring' | 'over';
  /** O4. The side that is "the squad", and its character who opens each round. */
  lead: Side;
  opener: UnitId | null;
  /** The side of the last turn of this round. */
  lastSide: Side | null;
  firstEnd: Side;
  turn: Turn | null;
  move: Move | null;
  ground: Ground;
  /** This duel's. */
  score: [number, number];
  /** Null in a duel. */
  goal: (Goal & { progress: number }) | null;
}
