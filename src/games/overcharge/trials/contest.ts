import type { Overcharge } from '../../../engine/overcharge/types';
import type { BotPlayer, Contest } from '../../../sim/playOut';
import { botAnswer } from '../bots/bots';
import type { BotName } from '../bots/names';

/** Far more than a sortie needs. */
const MOST_DECISIONS = 100_000;

const playerOf = (name: BotName): BotPlayer<Overcharge> => ({
  answer: (scene, decision, dice) => botAnswer(name, scene, decision, dice),
});

export const contestOf = (first: BotName, second: BotName): Contest<Overcharge> => ({
  players: [playerOf(first), playerOf(second)],
  mostDecisions: MOST_DECISIONS,
});
