import type { Deed } from './deed';
import { WEIGHTS } from './weights';

/** What a turn has to spend. */
export interface Purse {
  ap: number;
  /** What an Overcharge would give, if it can still be taken. */
  extraAp: number;
  extraHeat: number;
  /** What it costs to end the turn with so much more Heat than now. */
  heatCost(added: number): number;
}

/** The best use of a turn's AP. */
export interface Budget {
  worth: number;
  /** The deeds to do, each as a bit for its place in the list. */
  chosen: number;
  /** With those already spent on moving. */
  ap: number;
}

/** A bit each must fit in one integer. */
export const MOST_DEEDS = 30;

/** Each use of a deed after the first counts a little less, since its target may be gone. */
const REPEATED = 0.9;

/** Tries every mix of some deeds, at these `worths`, after `ap` and `heat` have gone on moving. */
export function bestBudget(
  purse: Purse,
  deeds: readonly Deed[],
  worths: readonly number[],
  ap: number,
  heat: number,
): Budget {
  let best: Budget = { worth: -Infinity, chosen: 0, ap };
  const limit = purse.ap + purse.extraAp;
  const tryFrom = (first: number, spent: number, added: number, worth: number, chosen: number): void => {
    const total = worth - purse.heatCost(added + (spent > purse.ap ? purse.extraHeat : 0));
    if (total > best.worth) best = { worth: total, chosen, ap: spent };
    for (let index = first; index < deeds.length; index++) {
      const deed = deeds[index] as Deed;
      let each = worths[index] as number;
      if (each <= 0) continue;
      let gained = worth;
      for (let uses = 1; uses <= deed.uses && spent + uses * deed.ap <= limit; uses++, each *= REPEATED) {
        gained += each - WEIGHTS.effort;
        tryFrom(index + 1, spent + uses * deed.ap, added + uses * deed.heat, gained, chosen | (1 << index));
      }
    }
  };
  if (ap <= limit) tryFrom(0, ap, heat, 0, 0);
  return best;
}
