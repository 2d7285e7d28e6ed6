import type { Refusal } from '../../core/refusal';
import type { Action, ActionType } from '../model/commands';
import type { Unit } from '../model/unit';
import type { Play, Scene } from '../scene';

/** One thing that a character could do in a turn, before it is aimed. */
export interface Offer {
  type: ActionType;
  /** The weapon or the system, for an action that names one. */
  item: string | null;
  /** The least that it costs. */
  ap: number;
  /** The Heat that it gives its user. */
  heat: number;
}

export type OwnOffer = Omit<Offer, 'type'>;

/** `unit` is the mech, or the pilot on foot, whose turn it is. */
export interface ActionRule<A extends Action> {
  rule: string;
  /** What the unit has the means for, whatever AP it has and whoever is in reach. */
  offers(scene: Scene, unit: Unit): OwnOffer[];
  /** Ways to aim an offer, legal or not. For an area they are only a few. */
  aims(scene: Scene, unit: Unit, item: string): A[];
  /** Why it cannot be done, apart from its AP. */
  refusal(scene: Scene, unit: Unit, action: A): Refusal | null;
  /** Its AP, if they depend on how it is aimed. */
  cost?(scene: Scene, unit: Unit, action: A): number;
  /** It gives its own Heat. */
  perform(play: Play, unit: Unit, action: A): void;
}

export type ActionRules<T extends ActionType> = { [K in T]: ActionRule<Extract<Action, { type: K }>> };

/** The offer of an action that names no item, if the unit has it. */
export const plainOffer = (has: boolean, ap: number, heat = 0): OwnOffer[] => (has ? [{ item: null, ap, heat }] : []);
