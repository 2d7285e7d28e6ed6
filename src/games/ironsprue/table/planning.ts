import { createStore, useStore } from 'zustand';
import type { Hex } from '../../../engine/core/hex';
import { memo } from '../../../engine/core/memo';
import { prospectOf } from '../../../engine/core/prospect';
import type { Command } from '../../../engine/ironsprue/model/commands';
import { openFrame } from '../../../engine/ironsprue/model/lookup';
import type { State } from '../../../engine/ironsprue/model/state';
import type { Action, Ammo, MechId, Share, Watch } from '../../../engine/ironsprue/model/terms';
import type { ShownOdds } from '../../../engine/ironsprue/odds/shown';
import type { Location, Mount } from '../../../engine/ironsprue/pack/build';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { ironsprue } from '../files/game';
import { give } from '../../../store/match/commands';
import { useStoreOf } from '../../../store/match/hooks';
import type { MatchStore } from '../../../store/match/matchStore';
import { isBotsTurn } from '../../../store/match/seats';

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

/** The player has chosen nothing since the question was put. */
export const isUnplanned = (plan: Plan): boolean => plan === EMPTY_PLAN || plan.interrupted === true;

/** Names one activation of a match. */
const turnOf = (state: State): string =>
  [state.results.length, state.round, openFrame(state, 'activation')?.mech].join();

/** What a player is choosing and looking at in one match. It starts afresh at each decision, and around a replay. */
export class Planner {
  readonly planning = createStore<Planning>(() => ({
    plan: EMPTY_PLAN,
    hover: null,
    cursor: null,
    inspected: null,
    showingView: false,
  }));
  readonly getPlanning = this.planning.getState;
  /** The last click on the board only skipped ahead, so the second half of a double click does no more. */
  clickSkipped = false;
  private held: { turn: string; plan: Plan } | null = null;

  constructor(private readonly store: MatchStore<Ironsprue>) {
    store.subscribe(({ match, playback }, before) => {
      if (playback.replaying !== before.playback.replaying) this.clear();
      if (match.save.record === before.match.save.record) return;
      const { inspected, showingView } = this.getPlanning();
      const botsPlayOn =
        match.state.decisions > before.match.state.decisions && [before.match, match].every(isBotsTurn);
      this.clear();
      if (botsPlayOn) this.planning.setState({ inspected, showingView });
      this.resume();
    });
  }

  amend = (change: Partial<Plan>): void =>
    this.planning.setState(({ plan, cursor }) => ({
      plan: { ...plan, interrupted: false, ending: false, ...change },
      inspected: null,
      cursor: cursor && 'used',
    }));

  clear = (): void =>
    this.planning.setState(({ hover, cursor }) => ({
      plan: EMPTY_PLAN,
      inspected: null,
      showingView: false,
      hover: cursor ? null : hover,
      cursor: null,
    }));

  /** Gives the commands of one activation. If something interrupts them, `plan`'s action is offered again afterwards. */
  give(from: State, commands: readonly Command[], plan?: Plan, odds?: ShownOdds): void {
    const given = give(this.store, from.decisions, commands, { odds, stillApply: ({ round }) => round === from.round });
    if (!plan || given === 0 || given === commands.length) return;
    this.held = { turn: turnOf(from), plan: { ...plan, stops: [], interrupted: true } };
    this.resume();
  }

  private resume(): void {
    const { match } = this.store.getState();
    if (!this.held || prospectOf(match.game.rules, match).decision?.kind !== 'activation') return;
    if (this.held.turn === turnOf(match.state)) this.planning.setState({ plan: this.held.plan });
    this.held = null;
  }

  setHover = (hover: Hex | null): void => {
    if (this.getPlanning().hover !== hover) this.planning.setState({ hover, cursor: null });
  };

  /** When the board moves under a mouse, the mouse is over another hex. A cursor stays with its own. */
  dropMouseHover = (): void => {
    if (!this.getPlanning().cursor) this.setHover(null);
  };

  moveCursor = (hover: Hex, cursor: 'moved' | 'used' = 'moved'): void => this.planning.setState({ hover, cursor });

  inspect = (inspected: MechId | null): void => this.planning.setState({ inspected });

  toggleView = (): void => this.planning.setState(({ showingView }) => ({ showingView: !showingView }));
}

const planners = new WeakMap<MatchStore, Planner>();

/** Each match's store has one planner, which lasts as long as it does. */
export function usePlanner(): Planner {
  const store = useStoreOf(ironsprue);
  return memo(planners, store, () => new Planner(store));
}

export const usePlanning = <V>(select: (planning: Planning) => V): V => useStore(usePlanner().planning, select);
