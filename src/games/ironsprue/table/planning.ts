import type { Hex } from '../../../engine/core/hex';
import { prospectOf } from '../../../engine/core/prospect';
import type { Command } from '../../../engine/ironsprue/model/commands';
import { openFrame } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { Action, Ammo, BattleAction, MechId, Watch } from '../../../engine/ironsprue/model/terms';
import type { ShownOdds } from '../../../engine/ironsprue/odds/shown';
import type { Location, Mount } from '../../../engine/ironsprue/pack/build';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { ironsprue } from '../files/game';
import type { MatchStore } from '../../../store/match/matchStore';
import { MatchPlanner, plannerHooks } from '../../../store/match/planner';
import type { Scene } from '../../../engine/ironsprue/scene';

export interface VolleyChoice {
  weapon?: Mount;
  ammo?: Ammo;
  target?: MechId;
}

/** What the player has chosen toward the pending decision. Whatever is left out, the draft fills in sensibly. */
export interface Plan {
  /** The waypoints of a move, and then its end. */
  stops: Hex[];
  chargeStops: Hex[];
  /** The next click on the board adds a stop, and does not move the last one. */
  addingWaypoint: boolean;
  /** It was made before a move that an Overwatch interrupted, and must be confirmed again. */
  interrupted?: boolean;
  /** End activation was pressed with nothing done yet, and waits to be confirmed. */
  ending?: boolean;
  action?: Action | BattleAction;
  target?: MechId;
  first?: VolleyChoice;
  second?: VolleyChoice;
  part?: Location;
  /** The cone is fixed, and no longer follows the pointer. */
  cone?: Pick<Watch, 'aim' | 'level'>;
  /** The mech to place or activate, or whose odds are open under a Bombardment. */
  mech?: MechId;
  hex?: Hex;
  /** The place of the chosen option among those offered. */
  option?: number;
  dice?: number[];
}

const EMPTY_PLAN: Plan = { stops: [], chargeStops: [], addingWaypoint: false };

/** The player has chosen nothing since the question was put. */
export const isUnplanned = (plan: Plan): boolean => plan === EMPTY_PLAN || plan.interrupted === true;

/** Names one activation of a match. */
function turnOf(scene: Scene): string | null {
  if (prospectOf(ironsprue.rules, scene).decision?.kind !== 'activation') return null;
  const { state } = scene;
  return [state.results.length, state.round, openFrame(state, 'activation')?.mech].join();
}

export class Planner extends MatchPlanner<Ironsprue, Plan> {
  constructor(store: MatchStore<Ironsprue>) {
    super(store, { empty: EMPTY_PLAN, passing: { interrupted: false, ending: false }, turnOf });
  }

  /** Gives the commands of one activation. If something interrupts them, `plan`'s action is offered again afterwards. */
  give(from: State, commands: readonly Command[], plan?: Plan, odds?: ShownOdds): void {
    const again = plan && { ...plan, stops: [], interrupted: true };
    this.giveInTurn(from.decisions, commands, { odds, stillApply: ({ round }) => round === from.round }, again);
  }
}

export const { usePlanner, usePlanning } = plannerHooks(ironsprue, Planner);
