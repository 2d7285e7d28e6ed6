import type { Side } from '../../../../engine/core/sides';
import type { ActionType } from '../../../../engine/tandem/model/commands';
import type { EventOf } from '../../../../engine/tandem/model/events';
import type { State } from '../../../../engine/tandem/model/state';
import type { Actor, DamageCause, Spec, UnitId } from '../../../../engine/tandem/model/terms';
import type { ShownOdds } from '../../../../engine/tandem/odds/shown';
import type { Speed } from '../../../../engine/tandem/pack/terms';
import type { Tandem } from '../../../../engine/tandem/types';
import type { Stretch } from '../../../../sim/report/games';
import type { Swing } from '../../../../sim/report/turningPoints';

/** A mech as it is counted: a crew's by its place among the crews, and any other by its kind. */
export interface Party {
  side: Side;
  crew: UnitId | null;
  kind: string;
}

/** One character's declaration, and what came of it. */
export interface Declared extends Party, Actor {
  name: string;
  round: number;
  speed: Speed;
  /** The moment that the turn began, or null if it never came. */
  at: number | null;
  moved: 'plain' | 'free' | null;
  action: ActionType | null;
  /** To enemies, during the turn. */
  dealt: number;
  ms: number | null;
}

export interface Attack extends Party {
  weapon: string;
  outcome: 'directHit' | 'graze' | 'miss';
  /** Null against a drone or a turret, and for an enemy whose stats were hidden. */
  odds: ShownOdds | null;
  /** To its target, before any Reaction. */
  rolled: number;
}

export interface Harm {
  to: Party;
  by: Party | null;
  round: number;
  cause: DamageCause;
  /** The weapon, module or Order, by its ID and by its name. Without one, the name is the cause's. */
  item: string | null;
  source: string;
  amount: number;
  /** The name of the mech, if this destroyed it. */
  destroyed: string | null;
}

/** Both sides as a round ended, or as far as it went. Round 0 is the start. */
export interface Standing {
  round: number;
  score: [number, number];
  /** Of the crews' mechs. */
  metal: [number, number];
  /** To enemies, in this battle so far. */
  dealt: [number, number];
}

export interface Fight {
  name: string;
  map: string;
  tieWinner: Side;
  standings: Standing[];
  declared: Declared[];
  ending: State['battleResults'][number] | null;
}

/** One duel or one mission, told from the events that the players may see. */
export interface Played extends Stretch<Tandem> {
  result: { winner: Side | null; reason: 'score' | 'metalShare' | 'draw' | 'mission' | 'conceded' } | null;
  /** Each crew's own mech and its Orders, as they set out. */
  fielded: { spec: Spec; orders: string[] }[];
  /** Enemies and allies, as they arrived. */
  met: (Party & Pick<Spec, 'drawing'>)[];
  fights: Fight[];
  attacks: Attack[];
  harms: Harm[];
  calls: (Party & { order: string })[];
  heat: (Party & Pick<EventOf<'heatSpent'>, 'cause' | 'amount'>)[];
  losses: (Party & { round: number })[];
  /** A crew for each round in which it scored the beacon. */
  holders: UnitId[];
  swings: Swing[];
}
