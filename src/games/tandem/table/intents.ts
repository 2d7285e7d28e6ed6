import type { Refusal } from '../../../engine/core/refusal';
import { type Heading, HEADINGS, type Square } from '../../../engine/core/square';
import { offerRefusal } from '../../../engine/tandem/actions/actions';
import type { Offer } from '../../../engine/tandem/actions/types';

import type { Command } from '../../../engine/tandem/model/commands';
import type { Actor } from '../../../engine/tandem/model/terms';
import { shownOdds } from '../../../engine/tandem/odds/odds';
import type { Speed } from '../../../engine/tandem/pack/terms';
import { turnIn } from '../../../engine/tandem/turn/current';
import { tellWhy } from '../../../store/tellWhy';
import { isShape, takesTarget } from './draft/aiming';
import { approachHeat, planAgainstBest, withoutApproach } from './draft/approach';
import type { Draft } from './draft/draft';
import { isSameActor } from './draft/draftOf';
import { draftTurn } from './draft/turn';
import { wayFor } from './draft/walk';
import { isSameChoice, type Plan } from './planning';
import type { TableView } from './tableView';

export const answerWith = ({ planner, scene }: TableView, ...commands: Command[]): void =>
  planner.give(scene.state, commands);

export function confirm({ scene, draft, plan, planner }: TableView): void {
  if (draft?.refusal) return tellWhy(draft.refusal);
  if (!draft || draft.commands.length === 0) return;
  const made = draft.choice && { ...plan, choice: draft.choice, target: draft.aim?.target };
  planner.give(scene.state, draft.commands, made, draft.forecast && shownOdds(draft.forecast.odds));
}

/** The planned movement alone, paid for as cheaply as it can be. */
export function cheapestMove({ draft }: TableView): Command[] {
  const movement = draft?.ways?.[0]?.movement;
  return movement ? [movement] : [];
}

/** Whether ending now would throw a whole turn away. */
export function isTurnUnused(view: TableView): boolean {
  const { acted, moved } = turnIn(view.scene);
  return !acted && !moved && cheapestMove(view).length === 0;
}

export function endTurn(view: TableView): void {
  if (isTurnUnused(view)) view.planner.amend({ ending: true });
  else answerWith(view, ...cheapestMove(view), { type: 'endTurn' });
}

export const NO_ACTION: Partial<Plan> = {
  choice: undefined,
  square: undefined,
  heading: undefined,
  result: undefined,
  free: undefined,
  leaving: false,
};

/** Why an offer cannot be taken after the planned movement, however that is paid for. */
export const refusalAfter = (draft: Draft, offer: Offer): Refusal | null =>
  offerRefusal(wayFor(draft.ways ?? [], offer)?.scene ?? draft.scene, offer);

/** An Action is always shown before it is taken, since it usually ends the turn. Choosing the lit one confirms it. */
export function choose(view: TableView, offer: Offer): void {
  const { scene, draft, plan, planner } = view;
  if (!draft) return;
  // A shape that has only been suggested is not called by a double press.
  if (isSameChoice(draft.choice, offer) && (!isShape(offer) || plan.square !== undefined)) return confirm(view);
  const choice = { type: offer.type, item: offer.item };
  const chosen = { ...plan, ...NO_ACTION, choice, target: takesTarget(choice) ? plan.target : undefined };
  const refusal = refusalAfter(draft, offer);
  if (!refusal)
    return planner.amend({
      ...chosen,
      approach: plan.approach && takesTarget(choice),
      ending: false,
      interrupted: false,
    });
  const approach = approachHeat(scene, plan, offer) !== undefined && planAgainstBest(scene, chosen);
  if (approach) planner.amend(approach);
  else tellWhy(refusal);
}

/** Plans the best attack on any enemy, or confirms the attack that is planned. */
export function attackBest(view: TableView): void {
  const { scene, plan, draft, planner } = view;
  if (draft?.action?.type === 'attack') return confirm(view);
  const best = planAgainstBest(scene, { ...plan, ...NO_ACTION });
  const refusal = best && draftTurn(scene, best, null).refusal;
  if (refusal) tellWhy(refusal);
  else if (best) planner.amend(best);
}

/** Takes back the latest thing chosen. */
export function cancel({ plan, planner }: TableView): void {
  const { amend, clear, getPlanning, inspect } = planner;
  if (getPlanning().inspected !== null) inspect(null);
  else if (isShape(plan.choice) && plan.square !== undefined) amend({ square: undefined });
  else if (plan.choice || plan.target || plan.leaving)
    amend({ ...withoutApproach(plan), ...NO_ACTION, target: undefined, interrupted: false });
  else if (plan.stops.length > 1) amend({ stops: plan.stops.slice(0, -1), addingWaypoint: false });
  else clear();
}

/** Fixes the chosen shape on a square. */
export const aimAt = ({ planner, draft }: TableView, square: Square, heading = draft?.area?.heading): void =>
  planner.amend({ square, heading });

export const setHeading = ({ planner }: TableView, heading: Heading): void => planner.amend({ heading });

/** A quarter turn clockwise. */
export function turnShape(view: TableView): void {
  const area = view.draft?.area;
  if (area?.turns) setHeading(view, HEADINGS[HEADINGS.indexOf(area.heading) + 1] ?? 'east');
}

/** T4. For one character, or with none for the whole side. */
export function declare({ draft, planner }: TableView, speed: Speed, actor?: Actor, declarer = actor): void {
  const declarations = draft?.declarations?.map((each) =>
    !actor || isSameActor(each, actor) ? { ...each, speed } : each,
  );
  planner.amend({ declarations, ...(declarer && { declarer: { unit: declarer.unit, seat: declarer.seat } }) });
}
