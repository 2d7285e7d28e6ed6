import { present } from '../../../../engine/core/inconsistency';
import { actionRefusal } from '../../../../engine/overcharge/actions/actions';
import { isOverCap } from '../../../../engine/overcharge/attack/meltdown';
import type { Action, Command } from '../../../../engine/overcharge/model/commands';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { bestBudget, type Budget, MOST_DEEDS, type Purse } from './budget';
import { errandDeeds, upkeepDeeds } from './chores';
import type { Deed, Place } from './deed';
import { errandsOf } from './errands';
import { fightDeeds } from './fights';
import { outlookOf } from './outlook';
import { type Places, placesFor, stayingPlace } from './places';
import { meltsDown, overheated, purseOf } from './reactor';
import { dangerFor, huntFor } from './stance';
import { systemDeeds } from './techs';
import { pullOf, tripOf } from './trips';

/** A whole turn: deeds from here, one move, and deeds from there. */
interface Plan {
  place: Place;
  budget: Budget;
  /** Each deed's, from whichever of the two is better for it. */
  worths: number[];
  worth: number;
}

function bestPlan(purse: Purse, deeds: Deed[], places: Place[], stanceAt: (place: Place) => number): Plan {
  const budgetsAt = (worths: number[]): ((place: Place) => Budget) => {
    const known: Budget[] = [];
    return ({ ap, heat }) => (known[ap + 16 * heat] ??= bestBudget(purse, deeds, worths, ap, heat));
  };
  const fromHere = deeds.map(({ worth, isLate, elsewhere }) => (isLate && elsewhere ? 0 : worth));
  const [plain, ceiling] = [
    budgetsAt(fromHere),
    budgetsAt(deeds.map(({ worth, elsewhere }) => Math.max(worth, elsewhere?.most ?? 0))),
  ];
  let best: Plan | undefined;
  for (const place of places) {
    const stance = stanceAt(place) - place.toll;
    if (best && stance + ceiling(place).worth <= best.worth) continue;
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
    const budget = worths === fromHere ? plain(place) : bestBudget(purse, deeds, worths, place.ap, place.heat);
    if (!best || stance + budget.worth > best.worth) best = { place, budget, worths, worth: stance + budget.worth };
  }
  return present(best, 'plan');
}

/** A plan's steps in order: deeds from here with the cheapest for its worth first, the move, and what ends a turn. */
function stepsOf({ place, budget, worths }: Plan, deeds: Deed[], { moveTo }: Places): (Action | null)[] {
  const chosen = deeds.filter(
    (deed, index) => budget.chosen & (1 << index) && (deed.isLate || deed.worth >= (worths[index] as number)),
  );
  const rank = ({ action, ap, worth }: Deed): number =>
    action?.type === 'mount' || action?.type === 'rodeo' || action?.type === 'leave' ? -1 : worth / (ap + 0.01);
  const early = chosen.filter(({ isLate }) => !isLate).sort((a, b) => rank(b) - rank(a));
  const late = chosen.filter(({ isLate }) => isLate).sort((a, b) => a.heat - b.heat);
  return [
    ...early.map(({ action }) => action),
    place.isFreed ? { type: 'disengage' } : null,
    place.by === 'staying' ? null : moveTo(place),
    ...late.map(({ action }) => action),
  ];
}

/** The next command of a turn. It plans all that is left of the turn each time, so it goes by how the dice have fallen. */
export function turnAnswer(scene: Scene): Command {
  const unit = activeUnit(scene);
  if (unit.shutDown) return actionRefusal(scene, { type: 'bootUp' }) ? { type: 'endTurn' } : { type: 'bootUp' };
  const outlook = outlookOf(scene, unit);
  const purse = purseOf(outlook);
  const ap = purse.ap + purse.extraAp;
  const errands = errandsOf(outlook);
  const trip = tripOf(outlook, errands);
  const [dangerAt, huntAt] = [dangerFor(outlook), huntFor(outlook)];
  const here = stayingPlace(outlook);
  here.danger = dangerAt(here);
  const deeds = [
    ...errandDeeds(outlook, here, errands, trip),
    ...upkeepDeeds(outlook, here),
    ...fightDeeds(outlook, here, ap),
    ...systemDeeds(outlook, here, ap),
  ]
    .filter((deed): deed is Deed => deed !== null && deed.ap <= ap)
    .slice(0, MOST_DEEDS);
  const places = placesFor(outlook, here, ap);
  const plan = bestPlan(purse, deeds, places.all, (place) => {
    place.danger = dangerAt(place);
    return huntAt(place) + (trip ? pullOf(trip, place) : 0) - place.danger;
  });
  const rescue = isOverCap(scene, unit) ? overheated(outlook, purse, !meltsDown(plan.budget)) : undefined;
  for (const action of [rescue, ...stepsOf(plan, deeds, places)]) {
    if (!action) continue;
    const refusal = actionRefusal(scene, action);
    // A pilot who has got out can no longer Overcharge.
    const needsMore = refusal ? refusal.code === 'noAp' : action.type === 'dismount' && plan.budget.ap > purse.ap;
    if (needsMore && purse.extraAp > 0 && plan.budget.ap > purse.ap) return { type: 'overcharge' };
    if (!refusal) return action;
  }
  return { type: 'endTurn' };
}
