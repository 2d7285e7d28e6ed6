import type { Dice } from '../../../../engine/core/dice';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { pendingDecision } from '../../../../engine/ironsprue/flow/decision';
import type { DecisionOf } from '../../../../engine/ironsprue/model/decisions';
import { perform } from '../../../../engine/ironsprue/perform';
import { playOn, type Scene } from '../../../../engine/ironsprue/scene';
import { botAnswer } from '../../bots/bots';
import type { Bot } from '../../bots/names';

/** A bot's answers as far as its next action, which is as much as one plan holds. A move that is interrupted ends them. */
export function nextSteps(bot: Bot, scene: Scene, decision: DecisionOf<'activation'>, dice: Dice): Answer[] {
  const play = playOn(scene, dice);
  const steps: Answer[] = [];
  for (;;) {
    const step = botAnswer(bot, play, decision, dice);
    steps.push(step);
    if (step.type !== 'move' && step.type !== 'boost') return steps;
    perform(play, step);
    const next = pendingDecision(play);
    if (next?.kind !== 'activation' || next.mech !== decision.mech || play.state.round !== scene.state.round)
      return steps;
  }
}
