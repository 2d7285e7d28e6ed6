import { type Hex, rowOf, ROWS } from '../../../engine/core/hex';
import { terrainAt } from '../../../engine/ironsprue/board/map';
import { budgetRefusal } from '../../../engine/ironsprue/flow/activation';
import type { Command } from '../../../engine/ironsprue/model/commands';
import { activeMech, frameOf, mechAt } from '../../../engine/ironsprue/model/lookup';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { type Action, ACTIONS, BATTLE_ACTIONS, type BattleAction } from '../../../engine/ironsprue/model/terms';
import { boardIn } from '../../../engine/ironsprue/scene';
import { refusalOf } from '../../../engine/ironsprue/perform';
import { give, isBeyondUndo } from '../../../store/match/commands';
import { skip } from '../../../store/match/playback';
import { tellWhy } from '../../../store/tellWhy';
import { coneToward, draftActivation } from './draft/activation';
import { type Draft, isBattleAction, type Walk, whyNot } from './draft/draft';
import { chargeThrough, walkCommands, walkThrough } from './draft/walk';
import { notify } from '../../../store/notice';
import { oddsShownFor } from './shownOdds';
import type { Plan } from './planning';
import type { TableView } from './tableView';

/** Answers the decision that the view shows. Says whether the command was taken. */
export const answerWith = (view: TableView, command: Command): boolean =>
  give(view.store, view.scene.state.decisions, [command]) > 0;

export function confirm({ scene, draft, plan, planner }: TableView): void {
  if (draft?.refusal) return tellWhy(draft.refusal);
  if (!draft) return;
  const [first] = draft.orders ?? [];
  const made = { ...plan, action: draft.action, target: draft.target, first };
  const odds = draft.forecast && oddsShownFor(draft.forecast.attack);
  planner.give(scene.state, draft.commands, draft.action && made, odds);
}

/** Gives the planned move and then these commands, with no further question. */
export function afterMove(view: TableView, ...commands: Command[]): void {
  const action = [...ACTIONS, ...BATTLE_ACTIONS].find((each) => each === commands[0]?.type);
  const all = [...walkCommands(view.draft?.walk), ...commands];
  view.planner.give(view.scene.state, all, action && { ...view.plan, action });
}

/** Whether ending now would throw a whole activation away for good. */
export function endNeedsConfirming({ scene, draft, store }: TableView): boolean {
  const { moved, taken } = frameOf(scene.state, 'activation');
  return !moved && taken.length === 0 && !draft?.walk && isBeyondUndo(store, [{ type: 'endActivation' }]);
}

export function endActivation(view: TableView): void {
  if (endNeedsConfirming(view)) view.planner.amend({ ending: true });
  else afterMove(view, { type: 'endActivation' });
}

const NO_ACTION = {
  action: undefined,
  first: undefined,
  second: undefined,
  part: undefined,
  cone: undefined,
  option: undefined,
  hex: undefined,
  mech: undefined,
  chargeStops: [],
};

/** A click on the board aims these, and plans no move. */
export const isAimedAtHex = (action: Draft['action']): boolean =>
  action === 'overwatch' || action === 'bombard' || action === 'shield';

export const ACTIONS_WAIT = 'Actions wait for a mech’s own turn to choose.';

/**
 * An action with nothing to choose is taken at once, since it can be undone. Choosing the lit one confirms it.
 * A finger cannot hover to learn what it does, so one that is `tapped` is shown first, and taken by a second tap.
 */
export function chooseAction(view: TableView, action: Action | BattleAction, tapped = false): void {
  const { draft, plan, decision } = view;
  const { amend } = view.planner;
  if (decision?.kind !== 'activation' || !draft) return view.playing ? undefined : notify(ACTIONS_WAIT);
  if (draft.action === action) return confirm(view);
  const refusal = whyNot(draft.scene, action);
  if (refusal) return tellWhy(refusal);
  const { criticals } = activeMech(draft.scene.state);
  if (action === 'boost' || (action === 'corePower' && !tapped)) {
    if (answerWith(view, { type: action })) amend({ stops: plan.stops });
  } else if (tapped) amend({ ...NO_ACTION, action });
  else if (action === 'brace' || action === 'vent' || action === 'prepare') afterMove(view, { type: action });
  else if ((action === 'stabilize' || action === 'redundantRepair') && criticals.length < 2)
    afterMove(view, { type: action, part: criticals[0] ?? null });
  else amend({ ...NO_ACTION, action });
}

/** Takes back the latest thing chosen. */
export function cancel({ plan, planner }: TableView): void {
  const { amend, clear, getPlanning, inspect } = planner;
  if (getPlanning().inspected !== null) inspect(null);
  else if (plan.action || plan.target !== undefined) amend({ ...NO_ACTION, target: undefined });
  else if (plan.stops.length > 1) amend({ stops: plan.stops.slice(0, -1), addingWaypoint: false });
  else clear();
}

/** The waypoints that the next click on the board would keep. */
export function fixedStops(plan: Plan, adding: boolean): Hex[] {
  const stops = plan.action === 'charge' ? plan.chargeStops : plan.stops;
  return adding || plan.addingWaypoint ? stops : stops.slice(0, -1);
}

/** The route that a click on this hex would plan: a Charge's, if that is the chosen action. */
export function walkTo({ scene, plan, draft }: TableView, stops: Hex[]): Walk | undefined {
  return plan.action === 'charge' && draft ? chargeThrough(draft.scene, stops) : walkThrough(scene, stops);
}

function whyNoRoute({ scene }: TableView, hex: Hex): void {
  const { prone, spec } = activeMech(scene.state);
  if (prone) notify(`${spec.name} is Prone, and must stand first.`, 'F9');
  else if (terrainAt(boardIn(scene), hex) === 'highWall') notify('A high wall cannot be entered.', 'H2');
  else notify(`${spec.name} has too few MP to get there.`, 'E1');
}

/** A click on a waypoint removes it, and a second click on the end of a plain move takes it. */
function pickStop(view: TableView, draft: Draft, hex: Hex, adding: boolean): void {
  const list = view.plan.action === 'charge' ? 'chargeStops' : 'stops';
  const stops = view.plan[list];
  if (hex === stops.at(-1)) return draft.action ? undefined : confirm(view);
  const next = stops.includes(hex) ? stops.filter((stop) => stop !== hex) : [...fixedStops(view.plan, adding), hex];
  if (walkTo(view, next)) view.planner.amend({ [list]: next, addingWaypoint: false });
  else whyNoRoute(view, hex);
}

function pickEnemy({ plan, planner: { amend, inspect } }: TableView, draft: Draft, enemy: Mech): void {
  const canAim = draft.action
    ? draft.action !== 'stabilize' && !isBattleAction(draft.action)
    : !budgetRefusal(draft.scene, activeMech(draft.scene.state), 'fire');
  if (!canAim) inspect(enemy.id);
  else if (draft.action === 'barrage' && plan.option === 1) amend({ second: { ...plan.second, target: enemy.id } });
  else if (plan.target !== enemy.id) amend({ target: enemy.id, part: undefined, chargeStops: [] });
  else inspect(null);
}

/** The Fire or Aimed Shot that picking a mech would plan, if it would plan a new one. */
export function shotAt({ scene, decision, draft, plan }: TableView, mech: Mech): Draft | undefined {
  if (decision?.kind !== 'activation' || mech.side === decision.side || draft?.target === mech.id) return undefined;
  const tried = draftActivation(scene, { ...plan, target: mech.id, part: undefined }, null);
  return tried.action === 'fire' || tried.action === 'aimedShot' ? tried : undefined;
}

function pickInActivation(view: TableView, draft: Draft, hex: Hex, adding: boolean): void {
  const { amend, inspect } = view.planner;
  const active = activeMech(view.scene.state);
  const mech = mechAt(view.scene.state, hex);
  if (draft.action === 'overwatch') amend({ cone: coneToward(draft.scene, hex), hex });
  else if (draft.action === 'bombard' || (draft.action === 'shield' && draft.choices?.includes(hex))) amend({ hex });
  else if (draft.action === 'shield') notify('The shield needs a yellow hex: a free one next to its mech.', 'L6');
  else if (!mech) pickStop(view, draft, hex, adding);
  else if (mech.id === active.id && draft.walk) amend({ stops: [], chargeStops: [], addingWaypoint: false });
  else if (mech.side === active.side) inspect(mech.id);
  else pickEnemy(view, draft, mech);
}

/** What a click on the board means. `adding` asks for a waypoint, and `again` marks the second of a double click. */
export function pickHex(view: TableView, hex: Hex, adding: boolean, again: boolean): void {
  const { scene, decision, draft, planner } = view;
  const { amend, inspect } = planner;
  const mech = mechAt(scene.state, hex);
  planner.clickSkipped = (view.playing && !mech) || (again && planner.clickSkipped);
  if (planner.clickSkipped) return skip(view.store);
  if (decision?.kind === 'activation' && draft) return pickInActivation(view, draft, hex, adding);
  if (decision?.kind === 'end') return amend({ option: rowOf(hex) < ROWS / 2 ? 0 : 1 });
  if (draft?.choices?.includes(hex)) return amend(decision?.kind === 'nextMech' ? { mech: mech?.id } : { hex });
  if (mech || decision?.kind !== 'placement' || draft?.mech === undefined) return inspect(mech?.id ?? null);
  const refusal = refusalOf(scene, { type: 'place', mech: draft.mech, hex });
  if (refusal) tellWhy(refusal);
}
