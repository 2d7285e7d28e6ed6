import { ENDS } from '../../../../engine/ironsprue/board/ends';
import { anyOf, type Dice } from '../../../../engine/core/dice';
import { type Answer, answerRefusal } from '../../../../engine/ironsprue/flow/commands';
import { suggestedShare } from '../../../../engine/ironsprue/melee/pool';
import { foeIn } from '../../../../engine/ironsprue/melee/strike';
import type { Decision, DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { frameOf, mechOf } from '../../../../engine/ironsprue/model/lookup';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { answerParry, answerStrike, bestHold } from './melee';
import type { Turn } from './turn';
import { plansFor } from './plans';
import { answerBackupFire, answerDefence, answerOverwatch } from './reactions';
import { nextToAct, pickTeam, place } from './setup';
import { judging } from './worth';

export const firstStep = ({ commands }: Turn): Answer => commands[0] ?? { type: 'endActivation' };

/** The plans that can be begun now, the best first. A Prone mech stands up before it thinks. */
export function openPlans(scene: Scene, decision: DecisionOf<'activation'>, breadth: number): Turn[] {
  const isLegal = (answer: Answer): boolean => !answerRefusal(scene, answer, decision);
  if (mechOf(scene.state, decision.mech).prone && isLegal({ type: 'stand' }))
    return [{ worth: 0, commands: [{ type: 'stand' }] }];
  return plansFor(scene, breadth).filter((plan) => isLegal(firstStep(plan)));
}

/** `veteran` remembers nothing: it plans the rest of an activation afresh at each decision, and takes the first step. */
export function veteranAnswer(scene: Scene, decision: Decision, dice: Dice): Answer {
  const judge = judging(scene);
  switch (decision.kind) {
    case 'team':
    case 'swap':
      return pickTeam(scene, decision, dice);
    case 'end':
      return { type: 'chooseEnd', end: anyOf(ENDS, dice) };
    case 'placement':
      return place(scene, decision.side, dice);
    case 'nextMech':
      return nextToAct(judge, dice);
    case 'activation':
      return firstStep(openPlans(scene, decision, 1)[0] ?? { worth: 0, commands: [] });
    case 'overwatch':
      return answerOverwatch(judge, decision);
    case 'defence':
      return answerDefence(judge, decision);
    case 'backupFire':
      return answerBackupFire(judge, decision);
  }
  const mech = mechOf(scene.state, decision.mech);
  const foe = foeIn(scene, frameOf(scene.state, 'melee'), mech);
  switch (decision.kind) {
    case 'share':
      return { type: 'shareDice', ...suggestedShare(scene, mech, foe) };
    case 'strike':
      return answerStrike(judge, mech);
    case 'parry':
      return answerParry(judge, mech, decision.cost);
    case 'hold':
      return bestHold(judge, mech, foe).answer;
  }
}
