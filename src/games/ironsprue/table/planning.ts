import { create } from 'zustand';
import type { Hex } from '../../../engine/core/hex';
import type { Action, Ammo, MechId, Share, Watch } from '../../../engine/ironsprue/model/terms';
import type { Location, Mount } from '../../../engine/ironsprue/pack/build';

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
  action?: Action;
  target?: MechId;
  first?: VolleyChoice;
  second?: VolleyChoice;
  part?: Location;
  /** The cone is fixed, and no longer follows the pointer. */
  cone?: Pick<Watch, 'aim' | 'level'>;
  mech?: MechId;
  hex?: Hex;
  /** The place of the chosen option among those offered. */
  option?: number;
  dice?: number[];
  share?: Share;
}

interface Planning {
  plan: Plan;
  hover: Hex | null;
  /** Keys or a finger put `hover` there, and not a mouse. It is `used` once anything has been chosen since. */
  cursor: 'moved' | 'used' | null;
  inspected: MechId | null;
  showingView: boolean;
}

const EMPTY_PLAN: Plan = { stops: [], chargeStops: [], addingWaypoint: false };

export const usePlanning = create<Planning>(() => ({
  plan: EMPTY_PLAN,
  hover: null,
  cursor: null,
  inspected: null,
  showingView: false,
}));

/** The player has chosen nothing since the question was put. */
export const isUnplanned = (plan: Plan): boolean => plan === EMPTY_PLAN || plan.interrupted === true;

export function amend(change: Partial<Plan>): void {
  usePlanning.setState(({ plan, cursor }) => ({
    plan: { ...plan, interrupted: false, ending: false, ...change },
    inspected: null,
    cursor: cursor && 'used',
  }));
}

export function clearPlan(): void {
  usePlanning.setState(({ hover, cursor }) => ({
    plan: EMPTY_PLAN,
    inspected: null,
    showingView: false,
    hover: cursor ? null : hover,
    cursor: null,
  }));
}

let held: { turn: string; plan: Plan } | null = null;

/** Puts a plan's action by until the activation named `turn` is the question again. */
export function holdPlan(turn: string, plan: Plan): void {
  held = { turn, plan: { ...plan, stops: [], interrupted: true } };
}

export function resumePlan(turn: string): void {
  if (held?.turn === turn) usePlanning.setState({ plan: held.plan });
  held = null;
}

export function setHover(hover: Hex | null): void {
  if (usePlanning.getState().hover !== hover) usePlanning.setState({ hover, cursor: null });
}

/** When the board moves under a mouse, the mouse is over another hex. A cursor stays with its own. */
export function dropMouseHover(): void {
  if (!usePlanning.getState().cursor) setHover(null);
}

export function moveCursor(hover: Hex, cursor: 'moved' | 'used' = 'moved'): void {
  usePlanning.setState({ hover, cursor });
}

export function inspect(inspected: MechId | null): void {
  usePlanning.setState({ inspected });
}

export function toggleView(): void {
  usePlanning.setState(({ showingView }) => ({ showingView: !showingView }));
}
