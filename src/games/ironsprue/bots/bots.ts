import type { Dice } from '../../../engine/core/dice';
import type { Answer } from '../../../engine/ironsprue/flow/commands';
import type { Decision } from '../../../engine/ironsprue/model/decisions';
import { stateSeenBy } from '../../../engine/ironsprue/model/secrets';
import type { Scene } from '../../../engine/ironsprue/scene';
import { aceAnswer } from './ace';
import { type Bot, DEFAULT_BUDGET } from './names';
import { randomAnswer } from './random';
import { Veteran } from './veteran/veteran';
import { STYLES } from './veteran/weights';

type Answerer = (scene: Scene, decision: Decision, dice: Dice) => Answer;

function thinkerOf({ name, budget = DEFAULT_BUDGET }: Bot): Answerer {
  if (name === 'random') return randomAnswer;
  if (name === 'ace') return (scene, decision, dice) => aceAnswer(scene, decision, dice, budget);
  const veteran = new Veteran(STYLES[name]);
  return (scene, decision, dice) => veteran.answer(scene, decision, dice);
}

/** A bot for one seat of one game. Its legal answers depend on nothing but what its side has seen and its own `dice`. */
export function seatedBot(bot: Bot): Answerer {
  const think = thinkerOf(bot);
  return ({ pack, state }, decision, dice) => think({ pack, state: stateSeenBy(state, decision.side) }, decision, dice);
}

/** The answer of a bot that has just sat down, and so is the same however the game came to be here. */
export const botAnswer = (bot: Bot, scene: Scene, decision: Decision, dice: Dice): Answer =>
  seatedBot(bot)(scene, decision, dice);
