import type { Action } from '../../../../engine/overcharge/model/commands';
import { gapOf, type Post } from './geometry';

/** Somewhere that the unit could be when it has moved, and what getting there takes. */
export interface Place extends Post {
  by: 'staying' | 'walk' | 'fly' | 'teleport';
  ap: number;
  heat: number;
  /** It Disengages first, which is among the AP. */
  isFreed: boolean;
  /** Whether a hostile would engage it there. */
  isEngaged: boolean;
  /** The harm on the way, and the effort. */
  toll: number;
  /** The harm that it expects there before its next turn. */
  danger: number;
}

/** Something to spend AP on other than moving. */
export interface Deed {
  ap: number;
  heat: number;
  /** How often it can be done in this turn. */
  uses: number;
  /** It is done at the end, after any move. */
  isLate?: boolean;
  /** Its worth from where the unit is, and the command for that. */
  worth: number;
  action: Action | null;
  /** For a deed that depends on where it is done: its worth from a place, and the most that that could be. */
  elsewhere?: { most: number; worthAt(place: Place): number };
}

/** What is done once, and is worth the same wherever the unit is. */
export const chore = (action: Action, ap: number, worth: number): Deed => ({ ap, heat: 0, uses: 1, worth, action });

/** One way to do a deed. */
export interface Choice {
  action: Action;
  most: number;
  worthAt(place: Place): number;
}

/** A deed that is done in whichever way is best from each place. Null if none could be worth anything. */
export function deedOf(here: Place, price: Pick<Deed, 'ap' | 'heat' | 'uses'>, choices: Choice[]): Deed | null {
  let [most, worth, action]: [number, number, Action | null] = [0, 0, null];
  for (const choice of choices) {
    most = Math.max(most, choice.most);
    const now = choice.most > worth ? choice.worthAt(here) : 0;
    if (now > worth) [worth, action] = [now, choice.action];
  }
  const worthAt = (place: Place): number => {
    let best = 0;
    for (const choice of choices) if (choice.most > best) best = Math.max(best, choice.worthAt(place));
    return best;
  };
  const { ap, heat, uses } = price;
  return most > 0 ? { ap, heat, uses, worth, action, elsewhere: { most, worthAt } } : null;
}

/** An action that needs only to be within some distance of its target. */
export const within = (range: number, target: Post, action: Action, worth: number): Choice => ({
  action,
  most: worth,
  worthAt: (place) => (gapOf(place, target) <= range ? worth : 0),
});
