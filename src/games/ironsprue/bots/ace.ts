import { type Dice, seededDice } from '../../../engine/core/dice';
import { type Answer, answerRefusal } from '../../../engine/ironsprue/flow/commands';
import { pendingDecision } from '../../../engine/ironsprue/flow/decision';
import type { Decision, DecisionOf } from '../../../engine/ironsprue/model/decisions';
import { frameOf, inOrder } from '../../../engine/ironsprue/model/lookup';
import { present } from '../../../engine/core/inconsistency';
import { playOn, type Scene } from '../../../engine/ironsprue/scene';
import { perform } from '../../../engine/ironsprue/perform';
import { eventGain, expectedGain, prospects, verdict } from './ledger';
import type { Search } from './veteran/plans';
import type { Turn } from './veteran/turn';
import { firstStep, openPlans, Veteran } from './veteran/veteran';
import { WEIGHTS } from './veteran/weights';
import { judging } from './veteran/worth';
import { roundsOf } from '../../../engine/ironsprue/battle/goals';

/** What `veteran` is asked for, and how many of its plans are tried. */
const WIDE: Search = { breadth: 3, sketches: 16, slack: 1.5, targets: 0, plans: 24 };
const MOST_PLANS = 12;
/** Fewer plans are tried if the budget would not try each this often. */
const LEAST_TRIES = 4;
/** The shares of the budget for an activation's first choice, and for each of the two or so that follow it. */
const SHARES = { first: 0.5, later: 0.25 };
/** In so many last rounds, a try plays the game to its end. */
const ENDGAME = 3;
/** A plan that `veteran` puts this many points behind its best is not tried. */
const HOPELESS = 1.2;

/** How much of `veteran`'s opinion is mixed with what the tries show: the fewer they are, the more of them is luck. */
const trustAfter = (tries: number): number => 0.8 + 5 / tries;

/** How many activations a try lasts: until the same mech has acted again, or near the end, all that are left. */
function horizon(scene: Scene): number {
  const mechs = inOrder(scene.state);
  const rounds = Math.max(0, roundsOf(scene) - scene.state.round);
  return rounds < ENDGAME ? rounds * mechs.length + mechs.filter(({ acted }) => !acted).length : mechs.length + 1;
}

/** Follows a plan on a copy of the game, lets `veteran` play both sides for so many activations, and scores the result. */
function tryOut(scene: Scene, mover: DecisionOf<'activation'>, plan: Turn, activations: number, seed: string): number {
  const play = playOn(scene, seededDice(seed));
  const whims = seededDice(`${seed}/bots`);
  const veteran = new Veteran(WEIGHTS);
  const script: Answer[] = [...plan.commands, { type: 'endActivation' }];
  let [worth, ended] = [0, 0];
  while (ended < activations && play.state.results.length === scene.state.results.length) {
    const decision = present(pendingDecision(play), 'pending decision');
    const planned = ended === 0 && decision.kind === 'activation' ? script.shift() : undefined;
    const answer = planned && !answerRefusal(play, planned, decision) ? planned : veteran.answer(play, decision, whims);
    worth += (decision.side === mover.side ? 1 : -1) * expectedGain(play, decision, answer);
    play.events = [];
    perform(play, answer);
    for (const event of play.events) {
      worth += eventGain(play, mover.side, event);
      // Each activation has dice of its own, so that every plan meets the same luck.
      if (event.type === 'activationEnded') play.dice = seededDice(`${seed}/${++ended}`);
    }
  }
  const result = play.state.results[scene.state.results.length];
  return worth + (result ? verdict(result, mover.side) : prospects(play, scene.state, mover.side));
}

/** Tries every plan, drops the worse half, and tries the rest again, until one is left or the budget is spent. */
function bestOf(scene: Scene, decision: DecisionOf<'activation'>, plans: Turn[], budget: number, dice: Dice): Turn {
  const activations = horizon(scene);
  const halvings = 32 - Math.clz32(plans.length - 1);
  let runners = plans.map((plan) => ({ plan, total: 0 }));
  let [tried, left] = [0, budget];
  for (
    let round = halvings;
    round > 0 && new Set(runners.map(({ plan }) => JSON.stringify(firstStep(plan)))).size > 1;
    round--
  ) {
    const cost = runners.length * activations;
    const tries = Math.max(Math.floor(left / round / cost), Number(left >= cost || tried === 0));
    for (let each = 0; each < tries; each++) {
      const seed = String(dice.roll(2 ** 30, 'choice'));
      for (const runner of runners) runner.total += tryOut(scene, decision, runner.plan, activations, seed);
    }
    [tried, left] = [tried + tries, left - tries * cost];
    const worthOf = ({ plan, total }: (typeof runners)[number]): number =>
      total / tried + trustAfter(tried) * plan.worth;
    runners = runners.sort((a, b) => worthOf(b) - worthOf(a)).slice(0, Math.ceil(runners.length / 2));
  }
  return present(runners[0], 'plan').plan;
}

/**
 * `ace` tries `veteran`'s best plans for an activation on the real engine, with dice of its own. `budget` counts the
 * activations that it imagines.
 */
export function aceAnswer(scene: Scene, decision: Decision, dice: Dice, budget: number): Answer {
  if (decision.kind !== 'activation') return new Veteran(WEIGHTS).answer(scene, decision, dice);
  const { moved, taken } = frameOf(scene.state, 'activation');
  const share = budget * (moved || taken.length > 0 ? SHARES.later : SHARES.first);
  const affordable = Math.ceil(share / LEAST_TRIES / horizon(scene));
  const all = openPlans(judging(scene, WEIGHTS), decision, WIDE);
  const distinct = [...new Map(all.toReversed().map((plan) => [JSON.stringify(plan.commands), plan])).values()];
  const plans = distinct
    .sort((a, b) => b.worth - a.worth)
    .filter(({ worth }) => worth >= (all[0]?.worth ?? 0) - HOPELESS)
    .slice(0, Math.min(MOST_PLANS, affordable));
  if (plans.length === 0) return { type: 'endActivation' };
  return firstStep(bestOf(scene, decision, plans, share, dice));
}
