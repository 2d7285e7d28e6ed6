import type { Side } from '../../core/sides';
import type { Square } from '../../core/square';
import type { Goal } from '../pack/missions';
import type { Speed } from '../pack/terms';
import type { Actor, Blow, Mark, UnitId } from './terms';

/** What lies on the map. It is replaced and never changed, so what follows from it can be cached by its identity. */
export interface Ground {
  /** Smoke and fire clear as round `until` ends. A fire without one burns until it is put out. */
  smoke: { square: Square; until: number }[];
  fires: { square: Square; until: number | null }[];
  covers: { order: string; squares: Square[] }[];
  turrets: { square: Square; side: Side; weapon: string }[];
  /** `salvage` is what it may give, and null once it has given. */
  wrecks: { square: Square; unit: UnitId; drawing: string; salvage: string[] | null }[];
  crates: { square: Square; order: string | null }[];
}

export interface Turn extends Actor {
  declared: Speed;
  /** The speed of the Action that was taken. */
  acted: Speed | null;
  /** T7. A `plain` move slows the Action, and a `free` one was paid for. A `leap` is a Boost Jump's. */
  moved: 'plain' | 'free' | 'leap' | null;
  /** The length of the straight stretch that the move ended in, for Charge. */
  straight: number;
}

/** A move under way, which Overwatch may interrupt. */
export interface Move {
  unit: UnitId;
  kind: 'walk' | 'leap';
  /** The square before the one that the mech has reached, and those still to come. */
  last: Square | null;
  route: Square[];
  /** Who has declined a shot at this square. */
  passed: Actor[];
}

export interface Battle {
  /** Its place in its mission, from 0. */
  number: number;
  map: string;
  /** 0 until the first begins. */
  round: number;
  rounds: number;
  /** Where the round stands, in the order of play. `repairs`, `heat` and `reactions` are T8's first steps. */
  stage: 'arrivals' | 'deploying' | 'repairs' | 'heat' | 'reactions' | 'declaring' | 'turns' | 'scoring' | 'over';
  tieWinner: Side;
  /** The side that deploys in the map's first squares. */
  firstEnd: Side;
  /** T5. The order of the units within a speed. */
  ranking: UnitId[];
  /** The sides that have yet to declare this round, the next one first. */
  toDeclare: Side[];
  turn: Turn | null;
  move: Move | null;
  /** Damage that has yet to land, in order. */
  blows: Blow[];
  marks: Mark[];
  ground: Ground;
  /** This duel's. */
  score: [number, number];
  /** Null in a duel. */
  goal: (Goal & { progress: number; met: boolean }) | null;
}
