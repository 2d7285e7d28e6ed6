import { distance, type Square } from '../../../engine/core/square';
import { squareOf, targetsFor } from '../../../engine/tandem/attack/targeting';
import { impassableIn, unitAt } from '../../../engine/tandem/board/ground';
import type { Target } from '../../../engine/tandem/model/terms';
import { landRefusal, walkRefusal } from '../../../engine/tandem/movement/legality';
import { activeUnit, turnIn } from '../../../engine/tandem/turn/current';
import { mustLand } from '../../../engine/tandem/turn/turn';
import { skip } from '../../../store/match/playback';
import { notify } from '../../../store/notice';
import { tellWhy } from '../../../store/tellWhy';
import { takesSquare, takesTarget } from './draft/aiming';
import { planAgainst } from './draft/approach';
import type { Draft, Walk } from './draft/draft';
import { draftTurn } from './draft/turn';
import { mayWalk, paymentFor, reachAfter, walkThrough } from './draft/walk';
import { aimAt, confirm, NO_ACTION } from './intents';
import type { Plan } from './planning';
import type { TableView } from './tableView';

/** Whether a click on open ground would plan a move or a landing. */
export const isWalking = ({ scene, decision, plan }: TableView): boolean =>
  decision?.kind === 'turn' && !takesSquare(plan.choice) && (mustLand(scene) || mayWalk(scene));

/** The waypoints that the next click on the board would keep. */
export const fixedStops = ({ stops, addingWaypoint }: Plan, adding: boolean): Square[] =>
  adding || addingWaypoint ? stops : stops.slice(0, -1);

export const walkTo = ({ scene, plan }: TableView, stops: Square[]): Walk | undefined =>
  walkThrough(scene, stops, plan.thrusters);

/** Where a move could end after these stops: `near`, and `far` with Thrusters. */
export const reachOf = ({ scene }: TableView, stops: readonly Square[]): ReturnType<typeof reachAfter> =>
  reachAfter(scene, stops);

/** What the active character could attack on a square: a mech before its drone. */
export const targetsAt = ({ scene }: TableView, square: Square): Target[] =>
  targetsFor(scene, activeUnit(scene)).filter((target) => squareOf(scene, target) === square);

/** The plan that a click on this square would make, if it would aim at something there. */
function planAt(view: TableView, square: Square): Plan | undefined {
  const { scene, decision, plan, draft } = view;
  if (decision?.kind !== 'turn' || takesSquare(plan.choice) || turnIn(scene).acted) return undefined;
  // Until a landing is planned, a click on an enemy is a landing on it.
  if (mustLand(scene) && (plan.stops.length === 0 ? !landRefusal(scene, square) : draft?.walk?.end === square))
    return undefined;
  const [target] = targetsAt(view, square);
  const keeps = takesTarget(plan.choice) && (target?.kind === 'mech' || plan.choice?.type === 'attack');
  return target && planAgainst(scene, keeps ? plan : { ...plan, ...NO_ACTION }, target);
}

/** The attack that picking a square would plan, if it would plan a new one. */
export function attackAt(view: TableView, square: Square): Draft | undefined {
  const plan = view.draft?.aim?.at === square ? undefined : planAt(view, square);
  return plan && draftTurn(view.scene, plan, null);
}

function whyNoRoute({ scene }: TableView, square: Square): void {
  const refusal = mustLand(scene) ? landRefusal(scene, square) : walkRefusal(scene, paymentFor(scene));
  const { spec, square: from } = activeUnit(scene);
  if (refusal) tellWhy(refusal);
  else if (impassableIn(scene)[square] !== 0) notify('No mech can enter that square.', 'T3');
  else if (distance(from, square) > spec.move) notify(`That is further than the mech’s Move of ${spec.move}.`, 'T7');
  else notify(`The way there costs more than the mech’s Move of ${spec.move}.`, 'T3');
}

/** A click on a waypoint removes it, and a second click on the end of a plain move takes it. */
function pickStop(view: TableView, draft: Draft, square: Square, adding: boolean): void {
  const { stops } = view.plan;
  if (square === stops.at(-1)) return draft.action ? undefined : confirm(view);
  const next = stops.includes(square)
    ? stops.filter((stop) => stop !== square)
    : [...fixedStops(view.plan, adding), square];
  const walk = walkTo(view, next);
  if (!walk) return whyNoRoute(view, square);
  // An enemy that is landed on is pushed aside, so what could be attacked then is not yet known.
  const crushes = walk.leap && targetsAt(view, square).length > 0;
  view.planner.amend({
    stops: walk.stops,
    addingWaypoint: false,
    approach: false,
    ...(crushes && { ...NO_ACTION, target: undefined }),
  });
}

function pickInTurn(view: TableView, draft: Draft, square: Square, adding: boolean): void {
  const { scene, plan, planner } = view;
  if (takesSquare(plan.choice)) return aimAt(view, square);
  const [unit, own] = [unitAt(scene.state, square), activeUnit(scene)];
  const aimed = planAt(view, square);
  if (aimed) return draft.aim?.at === square && plan.target ? planner.inspect(null) : planner.amend(aimed);
  if (!unit || (mustLand(scene) && !landRefusal(scene, square))) pickStop(view, draft, square, adding);
  else if (unit.id === own.id && draft.walk) planner.amend({ stops: [], addingWaypoint: false, approach: false });
  else planner.inspect(unit.id);
}

/** A click on a mech that is being placed picks it up. One on another square puts it there, and picks up the next. */
function place({ planner }: TableView, { placing = [], unit, choices }: Draft, square: Square): void {
  const there = placing.find((each) => each.square === square);
  if (there) return planner.amend({ placing: there.unit });
  if (!choices?.includes(square)) return notify('A mech must begin on one of the yellow squares.', 'T30');
  const next = placing[(placing.findIndex((each) => each.unit === unit) + 1) % placing.length];
  planner.amend({ places: placing.map((each) => (each.unit === unit ? square : each.square)), placing: next?.unit });
}

/** What a click on the board means. `adding` asks for a waypoint, and `again` marks the second of a double click. */
export function pickSquare(view: TableView, square: Square, adding: boolean, again: boolean): void {
  const { scene, decision, draft, planner } = view;
  const unit = unitAt(scene.state, square);
  planner.clickSkipped = (view.playing && !unit) || (again && planner.clickSkipped);
  if (planner.clickSkipped) return skip(view.store);
  if (decision?.kind === 'turn' && draft) return pickInTurn(view, draft, square, adding);
  if (decision?.kind === 'deploy' && draft && !unit) return place(view, draft, square);
  const declarer = draft?.declarations?.findLast((each) => each.unit === unit?.id);
  if (declarer) planner.amend({ declarer });
  else planner.inspect(unit?.id ?? null);
}

/** A tap, or Enter at the cursor: the first previews, and a second on the same square confirms. */
export function tapSquare(view: TableView, square: Square, adding: boolean, again: boolean): void {
  const { plan, draft, decision } = view;
  // What the draft only suggests does not count as picked.
  const picked = plan.square === square || (plan.target !== undefined && draft?.aim?.at === square);
  if (decision?.kind === 'turn' && picked) confirm(view);
  else pickSquare(view, square, adding, again);
}
