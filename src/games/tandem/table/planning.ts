import { createStore } from 'zustand';
import { prospectOf } from '../../../engine/core/prospect';
import type { Heading, Square } from '../../../engine/core/square';
import type { Offer } from '../../../engine/tandem/actions/types';
import type { Command } from '../../../engine/tandem/model/commands';
import { PLAYERS, type State } from '../../../engine/tandem/model/state';
import type { Actor, Declaration, Target, UnitId } from '../../../engine/tandem/model/terms';
import type { ShownOdds } from '../../../engine/tandem/odds/shown';
import type { Speed } from '../../../engine/tandem/pack/terms';
import type { Scene } from '../../../engine/tandem/scene';
import type { Tandem } from '../../../engine/tandem/types';
import type { MatchStore } from '../../../store/match/matchStore';
import { MatchPlanner, plannerHooks } from '../../../store/match/planner';
import { tandem } from '../files/game';

/** Names an offer: an Action, and its weapon, Order or module. */
export type Choice = Pick<Offer, 'type' | 'item'>;

export const isSameChoice = (a: Choice | undefined, b: Choice): boolean => a?.type === b.type && a.item === b.item;

/** What the player has chosen toward the pending decision. Whatever is left out, the draft fills in sensibly. */
export interface Plan {
  /** The waypoints of a move and then its end, or the square of a landing. */
  stops: Square[];
  /** The next click on the board adds a stop, and does not move the last one. */
  addingWaypoint: boolean;
  /** The stops are the table's own way to the target, and go when it does. */
  approach?: boolean;
  standing?: boolean;
  leaving?: boolean;
  /** T7, T24. */
  free?: boolean;
  thrusters?: boolean;
  /** It was made before a move that was interrupted, and must be confirmed again. */
  interrupted?: boolean;
  /** End turn was pressed with nothing done yet, and waits to be confirmed. */
  ending?: boolean;
  choice?: Choice;
  target?: Target;
  /** A shape is fixed here, and no longer follows the pointer. */
  square?: Square;
  heading?: Heading;
  result?: 'push' | 'prone';
  chassis?: string;
  /** The module that answers a blow. */
  module?: string;
  declarations?: Declaration[];
  /** The character whose speeds are being weighed, and the speed that is pointed at. */
  declarer?: Actor & { speed?: Speed };
  /** A square for each mech to be deployed, and the mech that the next click places. */
  places?: Square[];
  placing?: UnitId;
}

export const EMPTY_PLAN: Plan = { stops: [], addingWaypoint: false };

/** The player has chosen nothing since the question was put. */
export const isUnplanned = (plan: Plan): boolean => plan === EMPTY_PLAN || plan.interrupted === true;

const roundOf = ({ mission, battle }: State): string => [mission, battle?.number, battle?.round].join();

function turnOf(scene: Scene): string | null {
  const { decision } = prospectOf(tandem.rules, scene);
  return decision?.kind === 'turn' ? [roundOf(scene.state), decision.unit, decision.seat].join() : null;
}

export class Planner extends MatchPlanner<Tandem, Plan> {
  /** T18. A person in the GM's seat has said that they alone are looking. It lasts until the players are next asked. */
  readonly gmLooking = createStore<boolean>(() => false);

  constructor(private readonly match: MatchStore<Tandem>) {
    super(match, { empty: EMPTY_PLAN, passing: { interrupted: false, ending: false }, turnOf });
    match.subscribe((now, before) => {
      const playersAsked = now.match !== before.match && prospectOf(tandem.rules, now.match).decision?.side === PLAYERS;
      if (playersAsked || now.playback.replaying) this.gmLooking.setState(false, true);
    });
  }

  /** Gives the commands of one turn. If something interrupts them, `plan`'s Action is offered again afterwards. */
  give(from: State, commands: readonly Command[], plan?: Plan, odds?: ShownOdds): void {
    const { match } = this.match.getState();
    const { decision } = prospectOf(tandem.rules, match);
    // T18. The debrief shows the odds in a save, and an unscanned enemy's would give its stat away.
    const veiled = decision && 'unit' in decision && match.state.units[decision.unit]?.veil.block;
    const options = { odds: veiled ? undefined : odds, stillApply: (state: State) => roundOf(state) === roundOf(from) };
    const again = plan && { ...plan, stops: [], approach: false, standing: false, free: undefined, interrupted: true };
    this.giveInTurn(from.decisions, commands, options, again);
  }
}

export const { usePlanner, usePlanning } = plannerHooks(tandem, Planner);
