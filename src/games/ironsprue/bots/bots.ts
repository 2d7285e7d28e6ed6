import type { Dice } from '../../../engine/core/dice';
import type { Answer } from '../../../engine/ironsprue/flow/commands';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import { stateSeenBy } from '../../../engine/ironsprue/model/secrets';
import type { Scene } from '../../../engine/ironsprue/scene';
import { aceAnswer } from './ace';
import { type Bot, DEFAULT_BUDGET } from './names';
import { randomAnswer } from './random';
import { veteranAnswer } from './veteran/veteran';

/** A bot's legal answer, which depends on nothing but what its side may see and its own `dice`. */
export function botAnswer(
  { name, budget = DEFAULT_BUDGET }: Bot,
  scene: Scene,
  decision: Decision,
  dice: Dice,
): Answer {
  const seen = { pack: scene.pack, state: stateSeenBy(scene.state, decision.side) };
  if (name === 'random') return randomAnswer(seen, decision, dice);
  return name === 'ace' ? aceAnswer(seen, decision, dice, budget) : veteranAnswer(seen, decision, dice);
}
