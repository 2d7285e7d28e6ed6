import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Tandem } from '../../../engine/tandem/types';
import { type Contest, namedPlayers } from '../../../sim/playOut';
import { botAnswer } from '../bots/bots';
import type { BotName } from '../bots/names';

/** Far more than a battle needs. */
const MOST_DECISIONS_A_BATTLE = 20_000;

export const contestOf = ({ missions }: Pack, first: BotName, second: BotName): Contest<Tandem> => ({
  players: namedPlayers<Tandem, BotName>(botAnswer, first, second),
  mostDecisions: MOST_DECISIONS_A_BATTLE * (1 + missions.flatMap(({ battles }) => battles).length),
});
