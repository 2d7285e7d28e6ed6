import { actionRefusal } from '../../../../engine/overcharge/actions/actions';
import { isOverCap } from '../../../../engine/overcharge/attack/meltdown';
import type { Action, Command } from '../../../../engine/overcharge/model/commands';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit } from '../../../../engine/overcharge/turn/current';
import { MOST_DEEDS } from './budget';
import { errandDeeds, upkeepDeeds } from './chores';
import type { Deed } from './deed';
import { errandsOf } from './errands';
import { fightDeeds } from './fights';
import { outlookOf } from './outlook';
import { type Places, placesFor, stayingPlace } from './places';
import { type Plan, plannerOf } from './plan';
import { meltsDown, overheated, purseOf } from './reactor';
import { stanceOf } from './stance';
import { systemDeeds } from './techs';
import { tripOf } from './trips';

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
  const stance = stanceOf(outlook, trip);
  const here = stayingPlace(outlook);
  here.danger = stance.dangerAt(here);
  const deeds = [
    ...errandDeeds(outlook, here, errands, trip),
    ...upkeepDeeds(outlook, here),
    ...fightDeeds(outlook, here, ap),
    ...systemDeeds(outlook, here, ap),
  ]
    .filter((deed): deed is Deed => deed !== null && deed.ap <= ap)
    .slice(0, MOST_DEEDS);
  const planner = plannerOf(purse, deeds, stance, here);
  let forMoving = ap;
  while (forMoving > 0 && !planner.couldPay(forMoving)) forMoving--;
  const places = placesFor(outlook, here, forMoving);
  for (const place of places.all) planner.weigh(place);
  const plan = planner.best();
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
