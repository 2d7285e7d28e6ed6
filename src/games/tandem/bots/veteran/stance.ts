import type { Offer } from '../../../../engine/tandem/actions/types';
import type { Action, ActionType } from '../../../../engine/tandem/model/commands';
import type { Unit } from '../../../../engine/tandem/model/unit';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import type { Fighter, Outlook } from './outlook';

/** A character about to act, with their mech where it is or where it might move to. */
export interface Stance {
  outlook: Outlook;
  me: Fighter;
  /** The mech as it would be there. */
  unit: Unit;
  seat: Seat;
  /** T21. What the move there would add to a melee Direct Hit. */
  charge: number;
}

/** A way to take an Action, and its worth before the Heat is paid. It may yet prove illegal. */
export interface Idea {
  action: Action;
  worth: number;
}

/** Ideas for each kind of Action. `item` is the weapon, Order or module on offer. */
export type Thinkers<T extends ActionType> = Record<T, (stance: Stance, item: string) => Idea[]>;

/** The best legal idea for an offer. */
export interface Choice extends Idea {
  offer: Offer;
}
