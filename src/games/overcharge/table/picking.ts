import { distance, type Hex } from '../../../engine/core/hex';
import { memo, memoByIdentity } from '../../../engine/core/memo';
import { SIDES } from '../../../engine/core/sides';
import { thingRefusal } from '../../../engine/overcharge/actions/interact';
import { footprintAt, footprintOf } from '../../../engine/overcharge/board/footprint';
import { hexesApart, unitAt } from '../../../engine/overcharge/board/space';
import { asDeployed, deploymentHexes } from '../../../engine/overcharge/flow/deployment';
import type { DecisionOf } from '../../../engine/overcharge/model/decisions';
import { battleOf, characterOf } from '../../../engine/overcharge/model/state';
import { boardIn, type Scene } from '../../../engine/overcharge/scene';
import { activeUnit } from '../../../engine/overcharge/turn/current';
import { bestOf } from '../../../sim/choose';
import { skip } from '../../../store/match/playback';
import { notify } from '../../../store/notice';
import { tellWhy } from '../../../store/tellWhy';
import { obviousOffers, takesHex, takesTarget } from './draft/aiming';
import { withApproach } from './draft/approach';
import type { Draft } from './draft/draft';
import { flightAltitude, type Place, placesFor } from './draft/move';
import { comesFirst, stepsOf } from './draft/steps';
import { draftTurn } from './draft/turn';
import { confirm, pickCharacter } from './intents';
import { NO_ACTION, NO_CHOICE, NO_MOVE, type Plan } from './planning';
import type { TableView } from './tableView';

/** Whether a click on open ground would plan a move. */
export const isMoving = ({ scene, decision, plan }: TableView): boolean =>
  decision?.kind === 'turn' && !takesHex(scene, plan.choice);

/** The waypoints that the next click on the board would keep. A flight has none. */
const fixedStops = ({ scene, plan }: TableView, adding: boolean): Hex[] =>
  flightAltitude(scene, plan) !== null ? [] : adding || plan.addingWaypoint ? plan.stops : plan.stops.slice(0, -1);

/** The game as a move would find it: after Stand or Disengage, if that is planned. */
const beforeMoving = ({ scene, plan }: TableView): Scene =>
  comesFirst(plan.choice) ? stepsOf(scene, { ...plan, ...NO_MOVE }).after : scene;

/** A large unit's is asked for at every move of the pointer. */
const knownReaches = memoByIdentity<TableView, Map<boolean, Place[]>>(() => new Map());

/** Where the next click could end the move. `adding` is with Shift. */
export const reachOf = (view: TableView, adding: boolean): readonly Place[] =>
  memo(knownReaches(view), adding, () =>
    placesFor(beforeMoving(view), flightAltitude(view.scene, view.plan), fixedStops(view, adding)),
  );

/** A large unit that cannot have its own hex on the one pointed at takes the cheapest place that covers it. */
function stopFor(view: TableView, hex: Hex, adding: boolean): Hex {
  const unit = activeUnit(view.scene);
  if (unit.spec.size < 2) return hex;
  const covering = reachOf(view, adding).filter((place) => footprintAt(unit, place.hex).includes(hex));
  return bestOf(covering, (place) => (place.hex === hex ? Infinity : -place.cost))?.hex ?? hex;
}

const movePlan = (view: TableView, hex: Hex, adding: boolean): Plan => ({
  ...view.plan,
  stops: [...fixedStops(view, adding), stopFor(view, hex, adding)],
  addingWaypoint: false,
  approach: false,
  ending: false,
});

/** The move that a click on a hex would plan, as a draft with no action after it. Undefined if it cannot get there. */
export function moveAt(view: TableView, hex: Hex, adding: boolean): Draft | undefined {
  const draft = draftTurn(
    view.scene,
    { ...movePlan(view, hex, adding), ...(!comesFirst(view.plan.choice) && NO_ACTION) },
    null,
  );
  return draft.move && draft;
}

/** What a click would use there. An open doorway is for walking through, unless Interact has been chosen. */
function thingAt({ scene, plan }: TableView, hex: Hex): number | undefined {
  const { open, gone } = battleOf(scene.state).ground;
  const number = boardIn(scene).things.findIndex((thing, each) => thing.hex === hex && !gone.includes(each));
  if (number < 0 || plan.choice?.type === 'interact') return number < 0 ? undefined : number;
  const isDoor = boardIn(scene).things[number]?.kind === 'door';
  return (isDoor ? open.includes(number) : thingRefusal(scene, activeUnit(scene), number)) ? undefined : number;
}

/** The plan that a click on this hex would make, if it would aim at someone or something there. */
function planAt(view: TableView, hex: Hex): Plan | undefined {
  const { scene, decision } = view;
  const plan = { ...view.plan, ending: false, interrupted: false };
  if (decision?.kind !== 'turn') return undefined;
  const [own, unit] = [activeUnit(scene), unitAt(scene.state, hex)];
  const aimed = (change: Partial<Plan>): Plan => withApproach(scene, { ...plan, ...change }).plan;
  if (takesHex(scene, plan.choice)) {
    const fixed = { hex, direction: undefined, target: undefined };
    // A move that the table planned stays while the area is shifted about.
    return stepsOf(scene, { ...plan, ...fixed }).action ? { ...plan, ...fixed } : aimed(fixed);
  }
  const thing = unit && plan.choice?.type !== 'interact' ? undefined : thingAt(view, hex);
  if (thing !== undefined) return aimed({ ...NO_ACTION, thing });
  if (!unit) return undefined;
  const target = { target: unit.id, thing: undefined };
  const isObvious = obviousOffers(scene, { ...plan, ...target });
  if (
    plan.choice?.type === 'tech' ||
    (takesTarget(plan.choice) && isObvious.some(({ type }) => type === plan.choice?.type))
  )
    return aimed(target);
  return unit.id !== own.id && isObvious.length > 0 ? aimed({ ...NO_CHOICE, ...target }) : undefined;
}

/** Whether the player has already picked what is on this hex. What the draft only suggests does not count. */
function isPicked({ scene, plan }: TableView, hex: Hex): boolean {
  if (plan.hex !== undefined) return plan.hex === hex;
  if (plan.thing !== undefined) return boardIn(scene).things[plan.thing]?.hex === hex;
  return plan.target !== undefined && unitAt(scene.state, hex)?.id === plan.target;
}

/** The action that a click on a unit or a thing would plan, if it would plan a new one. */
export function actionAt(view: TableView, hex: Hex): Draft | undefined {
  const plan = isPicked(view, hex) || !isMoving(view) ? undefined : planAt(view, hex);
  return plan && draftTurn(view.scene, plan, null);
}

/** A click on a waypoint removes it, and a second click on the end of a plain move takes it. */
function pickStop(view: TableView, draft: Draft, hex: Hex, adding: boolean): void {
  const { scene, plan, planner } = view;
  const next = plan.stops.slice(0, -1).includes(hex)
    ? { ...plan, stops: plan.stops.filter((stop) => stop !== hex) }
    : movePlan(view, hex, adding);
  if (next.stops.at(-1) === draft.move?.end && next.stops.length >= plan.stops.length)
    return draft.commands.at(-1) === draft.move?.movement && !draft.refusal ? confirm(view) : undefined;
  const { move, refusal } = stepsOf(scene, next);
  if (move) planner.amend({ ...next, interrupted: false });
  else if (refusal) tellWhy(refusal);
}

function pickInTurn(view: TableView, draft: Draft, hex: Hex, adding: boolean): void {
  const { scene, planner } = view;
  if (isPicked(view, hex)) return planner.inspect(null);
  const [aimed, unit, own] = [planAt(view, hex), unitAt(scene.state, hex), activeUnit(scene)];
  if (aimed) planner.amend(aimed);
  else if (!unit || (unit.id === own.id && hex !== own.hex)) pickStop(view, draft, hex, adding);
  else if (unit.id === own.id && draft.move) planner.amend(NO_MOVE);
  else planner.inspect(unit.id);
}

/** A click on a unit that is being placed picks it up. One elsewhere puts it there, and picks up the next. */
function place(view: TableView, decision: DecisionOf<'deploy'>, draft: Draft, hex: Hex): void {
  const { scene, planner } = view;
  const { placing = [], unit = -1, choices = [] } = draft;
  const there = placing.find((each) => each.id !== unit && footprintOf(each).includes(hex));
  if (there) return planner.amend({ placing: there.id });
  const covering = choices.filter((each) => footprintAt(asDeployed(scene, unit), each).includes(hex));
  const chosen = bestOf(covering, (each) => -distance(each, hex));
  const places: Hex[] = [];
  for (const each of placing) {
    const wanted = each.id === unit ? chosen : each.hex;
    const nearest =
      wanted === undefined
        ? wanted
        : bestOf(deploymentHexes(scene, decision, places), (free) => -distance(free, wanted));
    if (nearest === undefined)
      return notify('Each must begin on one of the marked hexes, with room for all of it.', 'O6');
    places.push(nearest);
  }
  planner.amend({ places, placing: decision.units[(decision.units.indexOf(unit) + 1) % places.length] });
}

/** What a click on the board means. `adding` asks for a waypoint, and `again` marks the second of a double click. */
export function pickHex(view: TableView, hex: Hex, adding: boolean, again: boolean): void {
  const { scene, decision, draft, planner } = view;
  const unit = unitAt(scene.state, hex);
  planner.clickSkipped = (view.playing && !unit) || (again && planner.clickSkipped);
  if (planner.clickSkipped) return skip(view.store);
  if (decision?.kind === 'turn' && draft) return pickInTurn(view, draft, hex, adding);
  if (decision?.kind === 'deploy' && draft && !unit) return place(view, decision, draft, hex);
  if (decision?.kind === 'end')
    return planner.amend({ end: bestOf(SIDES, (end) => -hexesApart(boardIn(scene).ends[end], [hex])) });
  const character = unit && characterOf(scene.state, unit);
  if (character && decision?.kind === 'pick' && decision.units.includes(character.id)) {
    planner.clickSkipped = true;
    pickCharacter(view, character.id);
  } else planner.inspect(unit?.id ?? null);
}

/** A tap, or Enter at the cursor: the first previews, and a second on the same hex confirms. */
export function tapHex(view: TableView, hex: Hex, adding: boolean, again: boolean): void {
  if (view.decision?.kind === 'turn' && isPicked(view, hex)) confirm(view);
  else pickHex(view, hex, adding, again);
}
