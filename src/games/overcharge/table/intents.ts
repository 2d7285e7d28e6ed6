import { DIRECTIONS } from '../../../engine/core/hex';
import type { Refusal } from '../../../engine/core/refusal';
import { actionRefusal, offerRefusal } from '../../../engine/overcharge/actions/actions';
import type { Offer } from '../../../engine/overcharge/actions/types';
import type { Command } from '../../../engine/overcharge/model/commands';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import { shownOdds } from '../../../engine/overcharge/odds/odds';
import { activeUnit, turnIn } from '../../../engine/overcharge/turn/current';
import { yetToAct } from '../../../engine/overcharge/turn/order';
import { canUndo } from '../../../saves/undo';
import { takeBack } from '../../../store/match/commands';
import { tellWhy } from '../../../store/tellWhy';
import { NEEDS_HEX, takesHex, takesTarget } from './draft/aiming';
import { type Planned, withApproach, withoutApproach } from './draft/approach';
import type { Draft } from './draft/draft';
import { warningOf } from './draft/draftText';
import { flightAltitude } from './draft/move';
import { spareAp, withAnyAp } from './draft/supposing';
import { draftTurn } from './draft/turn';
import { isSameChoice, NO_ACTION, NO_CHOICE, NO_MOVE, type Plan } from './planning';
import type { SteadyView, TableView } from './tableView';

type Planning = Pick<TableView, 'scene' | 'plan'>;

export const answerWith = ({ planner, scene }: TableView, ...commands: Command[]): void =>
  planner.give(scene.state, commands);

export function confirm({ scene, draft, plan, planner }: TableView): void {
  if (draft?.refusal) return tellWhy(draft.refusal);
  if (!draft || draft.commands.length === 0) return;
  const again = draft.action && { ...plan, choice: draft.choice, target: draft.aim?.unit ?? plan.target };
  const isLast = draft.commands.at(-1) === draft.action;
  planner.give(scene.state, draft.commands, isLast ? again : undefined, draft.attack && shownOdds(draft.attack.odds));
}

/** The planned move without the action. */
export const moveOnly = ({ scene, plan }: Planning): Draft => draftTurn(scene, { ...plan, ...NO_ACTION }, null);

/** The planned move and then the end of the turn. It is `grave` if it throws a whole turn away, or harm would follow. */
export function endingOf({ scene, plan }: Planning): { draft: Draft; grave: boolean } {
  const draft = draftTurn(scene, { ...plan, ending: true }, null);
  const isUnused = turnIn(scene).used.length === 0 && !draft.move;
  return { draft, grave: isUnused || draft.refusal !== null || warningOf(draft) !== undefined };
}

export function endTurn(view: TableView): void {
  const { draft, grave } = endingOf(view);
  if (grave) view.planner.amend({ ending: true });
  else answerWith(view, ...draft.commands);
}

/** What choosing an offer would plan. The target is kept if it will do, and a hex that is still to be picked is no fault. */
export function offerPlan({ scene, plan }: Planning, offer: Offer): Planned & { refusal: Refusal | null } {
  const choice = { type: offer.type, item: offer.item };
  const fresh = { ...withoutApproach(plan), ...NO_ACTION, ending: false, choice };
  const kept =
    plan.target !== undefined && takesTarget(choice) && withApproach(scene, { ...fresh, target: plan.target });
  const planned = kept && !kept.steps.refusal ? kept : withApproach(scene, fresh);
  const { refusal, after } = planned.steps;
  const lacksAp = refusal && offer.ap > turnIn(after).ap + spareAp(after);
  return { ...planned, refusal: lacksAp ? offerRefusal(after, offer) : refusal?.code === NEEDS_HEX ? null : refusal };
}

/** An action is always shown before it is taken. Choosing the lit one confirms it. */
export function choose(view: TableView, offer: Offer): void {
  const { scene, draft, plan, planner } = view;
  const isAimed = !takesHex(scene, offer) || (plan.hex ?? plan.target) !== undefined;
  if (isSameChoice(draft?.choice, offer) && isAimed) return confirm(view);
  const { plan: chosen, refusal } = offerPlan(view, offer);
  if (refusal) tellWhy(refusal);
  else planner.amend({ ...chosen, interrupted: false });
}

/** Changes how the planned action is taken, and any move that the table planned for it. */
export function vary({ scene, decision, plan, draft, planner }: TableView, change: Partial<Plan>): void {
  const wanted = { ...plan, choice: draft?.choice, ...change };
  planner.amend(decision?.kind === 'turn' ? withApproach(scene, wanted).plan : wanted);
}

/** Plans the best Fight, or confirms the one that is planned. */
export function fightBest(view: TableView): void {
  const { scene, plan, draft, planner } = view;
  if (draft?.action?.type === 'fight') return confirm(view);
  const best = withApproach(scene, { ...plan, ...NO_ACTION, ending: false });
  if (best.steps.refusal) tellWhy(best.steps.refusal);
  else planner.amend(best.plan);
}

/** O9. Why the active mech cannot fly at all. */
export function flightRefusal({ scene }: Planning): Refusal | null {
  const { hex, altitude } = activeUnit(scene);
  return actionRefusal(withAnyAp(scene), { type: 'fly', hex, altitude: altitude === 1 ? 0 : 1 });
}

/** Makes the move a flight to an altitude, or with none a walk. */
export function setAltitude(view: TableView, altitude: number | undefined): void {
  const refusal = altitude === undefined ? null : flightRefusal(view);
  if (refusal) return tellWhy(refusal);
  const within = altitude && Math.max(0, Math.min(altitude, view.scene.pack.numbers.flight.ceiling));
  view.planner.amend({ altitude: within, stops: view.plan.stops.slice(-1), approach: false, addingWaypoint: false });
}

export const climb = (view: TableView, by: number): void =>
  setAltitude(view, (flightAltitude(view.scene, view.plan) ?? 0) + by);

/** O13. Turns a Line or a Cone about its start, by sixths clockwise. */
export function turnArea({ draft, decision, planner }: TableView, by = 1): void {
  if (decision?.kind !== 'turn' || !draft?.area?.turns) return;
  const { hex, direction } = draft.area;
  planner.amend({ choice: draft.choice, hex, direction: (direction + by + DIRECTIONS.length) % DIRECTIONS.length });
}

/** O4. The characters who could be picked now: those asked about, or any other in place of one who has done nothing yet. */
export function pickable({ decision, scene: { state }, store }: SteadyView): UnitId[] {
  if (decision?.kind === 'pick') return decision.units;
  const { match } = store.getState();
  const last = match.save.record.at(-1)?.command;
  const isFresh = decision?.kind === 'turn' && last?.type === 'pick' && last.unit === decision.unit;
  if (!isFresh || store.guide || !canUndo(match)) return [];
  return yetToAct(state, decision.side).map(({ id }) => id);
}

export function pickCharacter(view: SteadyView, unit: UnitId): void {
  if (view.decision?.kind === 'turn') takeBack(view.store);
  view.planner.give(view.store.getState().match.state, [{ type: 'pick', unit }]);
}

/** Takes back the latest thing chosen. */
export function cancel({ plan, planner }: TableView): void {
  const { amend, clear, getPlanning, inspect } = planner;
  if (getPlanning().inspected !== null) inspect(null);
  else if (plan.ending) amend({});
  else if (plan.hex !== undefined && !plan.approach) amend({ ...NO_CHOICE, choice: plan.choice, target: undefined });
  else if (plan.choice ?? (plan.target ?? plan.thing) !== undefined)
    amend({ ...(plan.approach && NO_MOVE), ...NO_ACTION });
  else if (plan.stops.length > 1) amend({ stops: plan.stops.slice(0, -1), addingWaypoint: false });
  else clear();
}
