import { ENDS } from '../../../../engine/ironsprue/board/ends';
import { anyOf, type Dice } from '../../../../engine/core/dice';
import { type Answer, answerRefusal } from '../../../../engine/ironsprue/flow/commands';
import { suggestedShare } from '../../../../engine/ironsprue/melee/pool';
import { foeIn } from '../../../../engine/ironsprue/melee/strike';
import type { Decision, DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { frameOf, isAlive, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Mech, State } from '../../../../engine/ironsprue/model/state';
import { hull } from '../../../../engine/ironsprue/mech/stats';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { answerParry, answerStrike, bestHold } from './melee';
import { judgingFor } from './standing';
import type { Turn } from './turn';
import type { Search } from './plans';
import { hasUses, plansWithUses } from './reserves';
import { answerBackupFire, answerDefence, answerOverwatch } from './reactions';
import { nextToAct, pickTeam, place } from './setup';
import type { Weights } from './weights';
import type { Judge } from './worth';

const QUICK: Search = { breadth: 1, sketches: 5, slack: 0.8, targets: 0.7, plans: 1 };

export const firstStep = ({ commands }: Turn): Answer => commands[0] ?? { type: 'endActivation' };

/** The plans that can be begun now, the best first. A Prone mech stands up before it thinks. */
export function openPlans(judge: Judge, decision: DecisionOf<'activation'>, search: Search): Turn[] {
  const isLegal = (answer: Answer): boolean => !answerRefusal(judge, answer, decision);
  if (mechOf(judge.state, decision.mech).prone && isLegal({ type: 'stand' }))
    return [{ worth: 0, commands: [{ type: 'stand' }] }];
  return plansWithUses(judge, search).filter((plan) => isLegal(firstStep(plan)));
}

function answerOutsideActivation(
  judge: Judge,
  decision: Exclude<Decision, { kind: 'activation' }>,
  dice: Dice,
): Answer {
  switch (decision.kind) {
    case 'team':
    case 'swap':
      return pickTeam(judge, decision, dice);
    case 'end':
      return { type: 'chooseEnd', end: anyOf(ENDS, dice) };
    case 'placement':
      return place(judge, decision.side, dice);
    case 'nextMech':
      return nextToAct(judge, dice);
    case 'overwatch':
      return answerOverwatch(judge, decision);
    case 'defence':
      return answerDefence(judge, decision);
    case 'backupFire':
      return answerBackupFire(judge, decision);
  }
  const mech = mechOf(judge.state, decision.mech);
  const foe = foeIn(judge, frameOf(judge.state, 'melee'), mech);
  switch (decision.kind) {
    case 'share':
      return { type: 'shareDice', ...suggestedShare(judge, mech, foe) };
    case 'strike':
      return answerStrike(judge, mech);
    case 'parry':
      return answerParry(judge, mech, decision.cost);
    case 'hold':
      return bestHold(judge, mech, foe).answer;
  }
}

/** What a plan takes for granted, as one number: the active mech's Hull and footing, and where the others stand and that they do. */
function premiseOf(state: State, active: Mech): number {
  let premise = active.prone ? -1 : hull(active);
  for (const mech of state.mechs) if (mech !== active && isAlive(mech)) premise += 1000 * (mech.hex + 1);
  return premise;
}

/** Plays one game. It plans an activation once, and again only if something that the plan took for granted changes. */
export class Veteran {
  private steps: Answer[] = [];
  private premise = NaN;

  constructor(private readonly weights: Weights) {}

  answer(scene: Scene, decision: Decision, dice: Dice): Answer {
    if (decision.kind !== 'activation')
      return answerOutsideActivation(judgingFor(scene, this.weights, decision.side), decision, dice);
    const { moved, taken } = frameOf(scene.state, 'activation');
    const premise = premiseOf(scene.state, mechOf(scene.state, decision.mech));
    if ((moved || taken.length > 0) && premise === this.premise) {
      const step = this.steps.shift() ?? { type: 'endActivation' };
      if (!answerRefusal(scene, step, decision)) return step;
    }
    // With a battle's actions in hand, any step may be the moment for one.
    this.premise = hasUses(scene.state, mechOf(scene.state, decision.mech)) ? NaN : premise;
    this.steps = openPlans(judgingFor(scene, this.weights, decision.side), decision, QUICK)[0]?.commands ?? [];
    return this.steps.shift() ?? { type: 'endActivation' };
  }
}
