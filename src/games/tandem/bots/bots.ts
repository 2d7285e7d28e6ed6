import type { Dice } from '../../../engine/core/dice';
import type { Command } from '../../../engine/tandem/model/commands';
import type { Decision } from '../../../engine/tandem/model/decisions';
import { stateSeenBy } from '../../../engine/tandem/model/secrets';
import type { Scene } from '../../../engine/tandem/scene';
import type { BotName } from './names';
import { randomAnswer } from './random';
import { veteranAnswer } from './veteran/veteran';

const ANSWERS = { random: randomAnswer, veteran: veteranAnswer };

/** T18. The bot is shown only what its side may see. `dice` are its own, and tell it nothing of the game's. */
export const botAnswer = (name: BotName, { pack, state }: Scene, decision: Decision, dice: Dice): Command =>
  ANSWERS[name]({ pack, state: stateSeenBy(state, decision.side) }, decision, dice);
