import type { Refusal } from '../../core/refusal';
import type { Action, ActionType } from '../model/commands';
import type { Unit } from '../model/unit';
import type { Seat, Speed } from '../pack/terms';
import type { Play, Scene } from '../scene';

/** One thing that a character could do with their Action, before it is aimed. */
export interface Offer {
  type: ActionType;
  /** The weapon, the Order or the module, for an Action that names one. */
  item: string | null;
  speed: Speed;
  /** Without Fast Hands. An Overwatch costs nothing until it fires. */
  heat: number;
}

export interface ActionRule<A extends Action> {
  rule: string;
  /** What this character has the means for, whatever was declared and whoever is in reach. */
  offers(scene: Scene, unit: Unit, seat: Seat): Omit<Offer, 'type'>[];
  /** Ways to aim an offer, legal or not. Where any square may be named, they are only a few. */
  aims(scene: Scene, unit: Unit, item: string): A[];
  /** Why it cannot be done, apart from its speed and its Heat. */
  refusal(scene: Scene, unit: Unit, seat: Seat, action: A): Refusal | null;
  /** It pays its own Heat. */
  perform(play: Play, unit: Unit, seat: Seat, action: A): void;
}

export type ActionRules<T extends ActionType> = { [K in T]: ActionRule<Extract<Action, { type: K }>> };

/** The offer of an Action that names no item, if the character has it. */
export const plainOffer = (has: boolean, speed: Speed, heat = 0): Omit<Offer, 'type'>[] =>
  has ? [{ item: null, speed, heat }] : [];
