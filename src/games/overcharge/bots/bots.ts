import type { Dice } from '../../../engine/core/dice';
import type { Command } from '../../../engine/overcharge/model/commands';
import type { Decision } from '../../../engine/overcharge/model/decisions';
import type { Scene } from '../../../engine/overcharge/scene';
import type { BotName } from './names';
import { randomAnswer } from './random';
import { veteranAnswer } from './veteran/veteran';

const ANSWERS = { random: randomAnswer, veteran: veteranAnswer };

/** `dice` are the bot's own, and tell it nothing of the game's. */
export const botAnswer = (name: BotName, scene: Scene, decision: Decision, dice: Dice): Command =>
  ANSWERS[name](scene, decision, dice);
