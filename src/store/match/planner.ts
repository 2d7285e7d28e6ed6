import { createStore, type StoreApi, useStore } from 'zustand';
import { memoByIdentity } from '../../engine/core/memo';
import type { SceneOf, Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import { give, type GiveOptions } from './commands';
import { useStoreOf } from './hooks';
import type { MatchStore } from './matchStore';
import { isBotsTurn } from './seats';

export interface Planning<Plan> {
  plan: Plan;
  /** The cell that is pointed at. */
  hover: number | null;
  /** Keys or a finger put `hover` there, and not a mouse. It is `used` once anything has been chosen since. */
  cursor: 'moved' | 'used' | null;
  /** The mech whose sheet is open. */
  inspected: number | null;
  showingView: boolean;
}

/** What a planner needs to know of a game's plans. */
interface Plans<T extends Types, Plan> {
  empty: Plan;
  /** What any change to a plan sets back. */
  passing: Partial<Plan>;
  /** Names the turn that waits for its player's commands. Null while another question is asked. */
  turnOf(scene: SceneOf<T>): string | null;
}

/** What a player is choosing and looking at in one match. It starts afresh at each decision, and around a replay. */
export class MatchPlanner<T extends Types, Plan> {
  readonly planning: StoreApi<Planning<Plan>>;
  /** The last click on the board only skipped ahead, so the second half of a double click does no more. */
  clickSkipped = false;
  private held: { turn: string | null; plan: Plan } | null = null;

  constructor(
    private readonly store: MatchStore<T>,
    private readonly plans: Plans<T, Plan>,
  ) {
    this.planning = createStore<Planning<Plan>>(() => ({
      plan: plans.empty,
      hover: null,
      cursor: null,
      inspected: null,
      showingView: false,
    }));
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

  getPlanning = (): Planning<Plan> => this.planning.getState();

  amend = (change: Partial<Plan>): void =>
    this.planning.setState(({ plan, cursor }) => ({
      plan: { ...plan, ...this.plans.passing, ...change },
      inspected: null,
      cursor: cursor && 'used',
    }));

  clear = (): void =>
    this.planning.setState(({ hover, cursor }) => ({
      plan: this.plans.empty,
      inspected: null,
      showingView: false,
      hover: cursor ? null : hover,
      cursor: null,
    }));

  /** Gives the commands of one turn. If something interrupts them, the plan `again` is offered afterwards. */
  giveInTurn(decision: number, commands: readonly T['command'][], options: GiveOptions<T>, again?: Plan): void {
    const { match } = this.store.getState();
    const given = give(this.store, decision, commands, options);
    if (!again || given === 0 || given === commands.length) return;
    this.held = { turn: this.plans.turnOf(match), plan: again };
    this.resume();
  }

  private resume(): void {
    const turn = this.held && this.plans.turnOf(this.store.getState().match);
    if (!this.held || turn === null) return;
    if (this.held.turn === turn) this.planning.setState({ plan: this.held.plan });
    this.held = null;
  }

  setHover = (hover: number | null): void => {
    if (this.getPlanning().hover !== hover) this.planning.setState({ hover, cursor: null });
  };

  /** When the board moves under a mouse, the mouse is over another cell. A cursor stays with its own. */
  dropMouseHover = (): void => {
    if (!this.getPlanning().cursor) this.setHover(null);
  };

  moveCursor = (hover: number, cursor: 'moved' | 'used' = 'moved'): void => this.planning.setState({ hover, cursor });

  inspect = (inspected: number | null): void => this.planning.setState({ inspected });

  toggleView = (): void => this.planning.setState(({ showingView }) => ({ showingView: !showingView }));
}

interface PlannerHooks<P, Plan> {
  usePlanner: () => P;
  usePlanning: <V>(select: (planning: Planning<Plan>) => V) => V;
}

/** How a game's views reach its planner. Each match's store has one, which lasts as long as it does. */
export function plannerHooks<T extends Types, Plan, P>(
  game: Game<T>,
  Planner: new (store: MatchStore<T>) => P & MatchPlanner<T, Plan>,
): PlannerHooks<P, Plan> {
  const plannerOf = memoByIdentity((store: MatchStore<T>) => new Planner(store));
  const usePlanner = (): P & MatchPlanner<T, Plan> => plannerOf(useStoreOf(game));
  return { usePlanner, usePlanning: (select) => useStore(usePlanner().planning, select) };
}
