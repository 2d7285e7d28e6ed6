import type { Hex } from '../../../engine/core/hex';
import { prospectOf } from '../../../engine/core/prospect';
import type { Side } from '../../../engine/core/sides';
import type { Offer } from '../../../engine/overcharge/actions/types';
import type { Command } from '../../../engine/overcharge/model/commands';
import type { State } from '../../../engine/overcharge/model/state';
import type { UnitId } from '../../../engine/overcharge/model/terms';
import type { ShownOdds } from '../../../engine/overcharge/odds/shown';
import type { LastingEffect } from '../../../engine/overcharge/pack/terms';
import type { Scene } from '../../../engine/overcharge/scene';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { MatchStore } from '../../../store/match/matchStore';
import { MatchPlanner, plannerHooks } from '../../../store/match/planner';
import { overcharge } from '../files/game';

/** Names an offer: an action, and its weapon or system. */
export type Choice = Pick<Offer, 'type' | 'item'>;

export const isSameChoice = (a: Choice | undefined, b: Choice): boolean => a?.type === b.type && a.item === b.item;

/** What the player has chosen toward the pending decision. Whatever is left out, the draft fills in sensibly. */
export interface Plan {
  /** The waypoints of a walk and then its end, or the end of a flight. */
  stops: Hex[];
  /** The next click on the board adds a stop, and does not move the last one. */
  addingWaypoint: boolean;
  /** The move is the table's own way to the target, and goes when the target does. */
  approach?: boolean;
  /** O9. With this the move is a flight. A mech in the air flies without it, at the altitude that it has. */
  altitude?: number;
  /** It was made before a move that was interrupted, and must be confirmed again. */
  interrupted?: boolean;
  /** End turn was pressed, and waits to be confirmed. */
  ending?: boolean;

  choice?: Choice;
  target?: UnitId;
  thing?: number;
  /** An area, a teleport or a Dismount is fixed here, and no longer follows the pointer. */
  hex?: Hex;
  direction?: number;
  thrown?: boolean;
  knockback?: boolean;
  intent?: 'enter' | 'gut';
  effect?: LastingEffect;
  slot?: number;

  end?: Side;
  /** A hex for each unit to be deployed, and the unit that the next click places. */
  places?: Hex[];
  placing?: UnitId;
}

export const EMPTY_PLAN: Plan = { stops: [], addingWaypoint: false };

export const NO_MOVE: Partial<Plan> = { ...EMPTY_PLAN, approach: false, altitude: undefined };

/** Sets back an action and how it is taken, but not whom or what it is for. */
export const NO_CHOICE: Partial<Plan> = {
  choice: undefined,
  hex: undefined,
  direction: undefined,
  thrown: undefined,
  knockback: undefined,
  intent: undefined,
  effect: undefined,
  slot: undefined,
};

export const NO_ACTION: Partial<Plan> = { ...NO_CHOICE, target: undefined, thing: undefined };

const roundOf = ({ duelResults, battleResults, battle }: State): string =>
  [duelResults.length, battleResults.length, battle?.round].join();

function turnOf(scene: Scene): string | null {
  const { decision } = prospectOf(overcharge.rules, scene);
  return decision?.kind === 'turn' ? `${roundOf(scene.state)} ${decision.unit}` : null;
}

export class Planner extends MatchPlanner<Overcharge, Plan> {
  constructor(match: MatchStore<Overcharge>) {
    super(match, { empty: EMPTY_PLAN, passing: { interrupted: false, ending: false }, turnOf });
  }

  /** Gives the commands of one turn. If a Reaction interrupts them, `plan`'s action is offered again afterwards. */
  give(from: State, commands: readonly Command[], plan?: Plan, odds?: ShownOdds): void {
    const stillApply = (state: State): boolean => roundOf(state) === roundOf(from);
    this.giveInTurn(from.decisions, commands, { odds, stillApply }, plan && { ...plan, ...NO_MOVE, interrupted: true });
  }
}

export const { usePlanner, usePlanning } = plannerHooks(overcharge, Planner);
