import type { Dice } from '../engine/dice';
import type { Answer } from '../engine/flow/commands';
import type { Decision } from '../engine/model/decisions';
import { stateSeenBy } from '../engine/model/secrets';
import type { Scene } from '../engine/scene';
import { DEFAULT_BUDGET, type Bot } from './names';
import { randomAnswer } from './random';

/** A bot's legal answer, which depends on nothing but what its side may see and its own `dice`. */
export function botAnswer({ budget = DEFAULT_BUDGET }: Bot, scene: Scene, decision: Decision, dice: Dice): Answer {
  void budget;
  return randomAnswer({ pack: scene.pack, state: stateSeenBy(scene.state, decision.side) }, decision, dice);
}
