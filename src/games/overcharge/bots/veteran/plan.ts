import { bestBudget, type Budget, type Purse } from './budget';
import type { Deed, Place } from './deed';
import type { Stance } from './stance';
import { WEIGHTS } from './weights';

/** A whole turn: deeds from here, one move, and deeds from there. */
export interface Plan {
  place: Place;
  budget: Budget;
  /** Each deed's, from whichever of the two is better for it. */
  worths: number[];
  worth: number;
}

/** Keeps the best plan for the places that it has been shown. */
interface Planner {
  weigh(place: Place): void;
  best(): Plan;
  /** Whether any move for so many AP could do better. */
  couldPay(ap: number): boolean;
}

export function plannerOf(purse: Purse, deeds: Deed[], stance: Stance, here: Place): Planner {
  const budgetsAt = (worths: number[]): ((ap: number, heat: number) => Budget) => {
    const known: Budget[] = [];
    return (ap, heat) => (known[ap + 16 * heat] ??= bestBudget(purse, deeds, worths, ap, heat));
  };
  const fromHere = deeds.map(({ worth, isLate, elsewhere }) => (isLate && elsewhere ? 0 : worth));
  const plain = budgetsAt(fromHere);
  const ceiling = budgetsAt(deeds.map(({ worth, elsewhere }) => Math.max(worth, elsewhere?.most ?? 0)));
  let best: Plan = { place: here, budget: plain(0, 0), worths: fromHere, worth: -Infinity };
  const worthsAt = (place: Place): number[] => {
    const left = purse.ap + purse.extraAp - place.ap;
    let worths = fromHere;
    for (let index = 0; index < deeds.length; index++) {
      const { ap, elsewhere } = deeds[index] as Deed;
      const now = fromHere[index] as number;
      const there = elsewhere && ap <= left && elsewhere.most > now ? elsewhere.worthAt(place) : 0;
      if (there <= now) continue;
      if (worths === fromHere) worths = [...fromHere];
      worths[index] = there;
    }
    return worths;
  };
  // Each part of a place's worth is found only while the rest, at its most, could still make it the best.
  const weigh = (place: Place): void => {
    let worth = stance.pullAt(place) - place.toll;
    const needed = best.worth - ceiling(place.ap, place.heat).worth;
    if (worth + stance.mostHunt <= needed || (worth += stance.huntAt(place)) <= needed) return;
    if ((worth -= place.danger = stance.dangerAt(place)) <= needed) return;
    const worths = worthsAt(place);
    const budget =
      worths === fromHere ? plain(place.ap, place.heat) : bestBudget(purse, deeds, worths, place.ap, place.heat);
    if (worth + budget.worth > best.worth) best = { place, budget, worths, worth: worth + budget.worth };
  };
  weigh(here);
  return {
    weigh,
    best: () => best,
    couldPay: (ap: number) => ceiling(ap, 0).worth + stance.mostHunt + stance.mostPull > best.worth + WEIGHTS.effort,
  };
}
