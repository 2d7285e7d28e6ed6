import type { Hex } from '../../../../engine/core/hex';
import { type Refusal, refuse } from '../../../../engine/core/refusal';
import { actionRefusal, actionRule } from '../../../../engine/overcharge/actions/actions';
import type { Offer } from '../../../../engine/overcharge/actions/types';
import type { Action, ActionType } from '../../../../engine/overcharge/model/commands';
import { previewMove } from '../../../../engine/overcharge/movement/preview';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit, turnIn } from '../../../../engine/overcharge/turn/current';
import { heatCapOf } from '../../../../engine/overcharge/unit/stats';
import { bestOf } from '../../../../sim/choose';
import type { Choice, Plan } from '../planning';
import { aimedAction, obviousOffers, offerOf, whyUnaimed } from './aiming';
import type { Move } from './draft';
import { meritOf } from './merit';
import { movementOf } from './move';
import { OVERCHARGE, spareAp, taken } from './supposing';

/** A plan's move and action, as far as the rules let them go. It has no odds, so many can be compared. */
export interface Steps {
  commands: Action[];
  refusal: Refusal | null;
  /** As in a draft. */
  scene: Scene;
  after: Scene;
  overcharged: boolean;
  move?: Move;
  offer?: Offer;
  action?: Action;
}

/** These are of use before a move, so a plan takes them first. */
const BEFORE_MOVING: readonly ActionType[] = ['stand', 'disengage', 'overcharge', 'bootUp'];

export const comesFirst = (choice: Choice | undefined): boolean =>
  choice !== undefined && BEFORE_MOVING.includes(choice.type);

/** O26. Adds an action, after Overcharge if that gives the AP that it lacks. `after` is left just before the action. */
function pay(steps: Steps, action: Action): Steps {
  const refusal = actionRefusal(steps.after, action);
  if (!refusal) return { ...steps, commands: [...steps.commands, action] };
  const after = refusal.code === 'noAp' && spareAp(steps.after) > 0 && taken(steps.after, OVERCHARGE);
  return after && !actionRefusal(after, action)
    ? { ...steps, commands: [...steps.commands, OVERCHARGE, action], after, overcharged: true }
    : { ...steps, refusal };
}

function withMove(steps: Steps, plan: Plan): Steps {
  const movement = steps.refusal ? undefined : movementOf(steps.after, plan);
  if (movement === undefined) return steps;
  if (!movement) return { ...steps, refusal: refuse('noRoute', 'O6', 'No way leads there with room for all of it.') };
  const paid = pay(steps, movement);
  if (paid.refusal) return paid;
  const preview = previewMove(paid.after, movement);
  const [start, { hex: end, altitude }] = [activeUnit(paid.after).hex, activeUnit(preview.after)];
  const route = movement.type === 'walk' ? movement.route : [end];
  return {
    ...paid,
    scene: preview.after,
    after: preview.after,
    move: { movement, start, route, end, altitude, preview },
  };
}

function withAction(steps: Steps, offer: Offer, plan: Plan, hover: Hex | null): Steps {
  const action = aimedAction(steps.after, offer, plan, hover);
  if (!action) return { ...steps, offer, refusal: whyUnaimed(steps.after, offer, plan) };
  const paid = { ...pay(steps, action), offer, action };
  return paid.refusal ? paid : { ...paid, scene: paid.after, after: taken(paid.after, action) };
}

/** Orders whole plans: each AP spent on getting there counts against one, and Overcharge or too much Heat far more. */
export function stepsMerit({ refusal, scene, after, action, move, overcharged }: Steps): number {
  if (refusal || !action) return action ? -1e6 : -2e6;
  const unit = activeUnit(after);
  const merit = meritOf(scene, action) * 0.8 ** (move?.preview.ap ?? 0) * (overcharged ? 0.4 : 1);
  return merit + turnIn(after).ap / 100 - (unit.heat > heatCapOf(after, unit) ? 1000 : 0);
}

export function stepsOf(scene: Scene, plan: Plan, hover: Hex | null = null): Steps {
  const { choice } = plan;
  const none: Steps = { commands: [], refusal: null, scene, after: scene, overcharged: false };
  const first = choice && comesFirst(choice) && offerOf(scene, choice);
  if (first) return withMove(withAction(none, first, plan, hover), plan);
  const moved = withMove(none, plan);
  if (moved.refusal) return moved;
  if (!choice) {
    const tried = obviousOffers(moved.after, plan).map((offer) => withAction(moved, offer, plan, null));
    return bestOf(tried, stepsMerit) ?? moved;
  }
  const offer = offerOf(moved.after, choice);
  return offer
    ? withAction(moved, offer, plan, hover)
    : { ...moved, refusal: refuse('notOffered', actionRule(choice.type), 'This character has no such action now.') };
}
