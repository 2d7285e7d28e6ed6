import type { Command } from '../../../engine/campaign/model/commands';
import type { Decision } from '../../../engine/campaign/model/decisions';
import type { Scene } from '../../../engine/campaign/scene';
import type { Dice } from '../../../engine/core/dice';
import type { BotName } from './names';
import { randomAnswer } from './random';
import { veteranAnswer } from './veteran/veteran';

const ANSWERS = { random: randomAnswer, veteran: veteranAnswer };

/** For the story alone: asked for a battle's outcome, a bot withdraws. `dice` are its own. */
export const botAnswer = (name: BotName, scene: Scene, decision: Decision, dice: Dice): Command =>
  ANSWERS[name](scene, decision, dice);
