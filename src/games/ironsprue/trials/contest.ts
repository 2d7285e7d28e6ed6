import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { BotPlayer, Contest } from '../../../sim/playOut';
import { seatedBot } from '../bots/bots';
import type { Bot } from '../bots/names';

/** Far more than a game needs for each of its rounds. */
const MOST_DECISIONS_A_ROUND = 2000;

/** With a `team`, the bot fields it. */
interface SeatedBot {
  bot: Bot;
  team?: number[] | null;
}

function playerOf({ bot, team }: SeatedBot): BotPlayer<Ironsprue> {
  const answer = seatedBot(bot);
  return {
    answer: (scene, decision, dice) =>
      team && decision.kind === 'team' ? { type: 'pickTeam', team, loads: [] } : answer(scene, decision, dice),
  };
}

/** One game between two bots, in a match that has `finished` so many already. */
export const contestOf = (pack: Pack, first: SeatedBot, second: SeatedBot, finished = 0): Contest<Ironsprue> => ({
  players: [playerOf(first), playerOf(second)],
  mostDecisions: MOST_DECISIONS_A_ROUND * (pack.numbers.game.rounds + 1),
  isOver: ({ results }) => results.length > finished,
});
