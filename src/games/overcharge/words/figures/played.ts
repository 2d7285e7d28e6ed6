import type { Side } from '../../../../engine/core/sides';
import type { ActionType } from '../../../../engine/overcharge/model/commands';
import type { EventOf } from '../../../../engine/overcharge/model/events';
import type { DamageCause, UnitId } from '../../../../engine/overcharge/model/terms';
import type { Overcharge } from '../../../../engine/overcharge/types';
import type { Moment as MomentOf, Stretch } from '../../../../sim/report/games';
import type { Swing } from '../../../../sim/report/turningPoints';

export type Moment = MomentOf<Overcharge>;

/** Who did or suffered something. A deed is the character's, in whatever mech, and harm is the mech's, whoever is in it. */
export interface Party {
  /** As it was then. */
  side: Side;
  /** Its place among the squads' members, or else null, and it is counted by its `kind`. */
  member: number | null;
  kind: string;
  onFoot: boolean;
}

export interface Turn extends Party {
  character: UnitId;
  round: number;
  /** The moment that it began. */
  at: number;
  /** The AP in hand, and those that were left if it has ended. All of a Stunned mech's are. */
  ap: number;
  unspent: number;
  stunned: boolean;
  overcharged: boolean;
  /** To enemies. */
  dealt: number;
  ms: number | null;
}

export interface Spending extends Party {
  action: ActionType | 'reaction';
  item: string | null;
  ap: number;
}

/** One roll of an attack against one enemy, with the odds that it had. */
export interface Shot extends Party {
  weapon: string;
  to: Party;
  odds: { dodged: number; meanDamage: number };
  dodged: boolean;
  /** As rolled, and as it landed. */
  total: number;
  amount: number;
}

export interface Harm extends Pick<EventOf<'damaged'>, 'amount' | 'hull' | 'brace' | 'shield'> {
  to: Party;
  by: Party | null;
  cause: DamageCause;
  /** The weapon or system that did it, or that caused the fall. */
  item: string | null;
  /** What trauma took. */
  trauma: string | null;
  /** The name of the mech, if this destroyed it. */
  felled: string | null;
}

/** A mech that was destroyed or taken. `source` is the name of what did it. */
interface Loss extends Party {
  round: number;
  how: 'destroyed' | 'meltdown' | 'taken';
  source: string;
}

/** Something done for the score or the goal, or that happens only on foot. */
export interface Deed extends Party {
  deed: 'terminal' | 'works' | 'left' | 'helpedUp' | 'ejected' | 'downed' | 'died' | 'rodeoWon' | 'stole';
  /** The ends of rounds for which a terminal was then held. */
  held: number;
}

/** Both sides as a round ended, or as far as it went. Round 0 is the start. */
export interface Standing {
  round: number;
  score: [number, number];
  /** Of the mechs that each side has. */
  hp: [number, number];
  heat: [number, number];
  /** To enemies, so far. */
  dealt: [number, number];
}

type Reason = 'score' | 'hpShare' | 'draw' | 'conceded' | EventOf<'battleEnded'>['cause'];

/** One duel, or one battle of a sortie. */
export interface Played extends Stretch<Overcharge> {
  result: { winner: Side | null; reason: Reason } | null;
  /** Those spent just before it. */
  repairs: number;
  turns: Turn[];
  spendings: Spending[];
  shots: Shot[];
  harms: Harm[];
  heat: (Party & Pick<EventOf<'heatChanged'>, 'cause' | 'amount'>)[];
  losses: Loss[];
  deeds: Deed[];
  standings: Standing[];
  swings: Swing[];
}
