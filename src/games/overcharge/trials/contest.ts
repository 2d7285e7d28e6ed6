import type { Overcharge } from '../../../engine/overcharge/types';
import { type Contest, namedPlayers } from '../../../sim/playOut';
import { botAnswer } from '../bots/bots';
import type { BotName } from '../bots/names';

/** Far more than a sortie needs. */
const MOST_DECISIONS = 100_000;

export const contestOf = (first: BotName, second: BotName): Contest<Overcharge> => ({
  players: namedPlayers<Overcharge, BotName>(botAnswer, first, second),
  mostDecisions: MOST_DECISIONS,
});
