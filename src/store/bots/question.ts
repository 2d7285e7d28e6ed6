import { ironsprueRules } from '../../engine/ironsprue/rules';
import type { Ironsprue } from '../../engine/ironsprue/types';
import type { BotName } from '../../games/ironsprue/bots/names';
import { rollMany, seededDice } from '../../engine/core/dice';
import type { Answer } from '../../engine/ironsprue/flow/commands';
import type { Decision } from '../../engine/ironsprue/model/decisions';
import { stateSeenBy } from '../../engine/ironsprue/model/secrets';
import type { AttackOdds } from '../../engine/ironsprue/odds/figures';
import type { Scene } from '../../engine/ironsprue/scene';
import { eventsOf, type Match } from '../../saves/match';
import { prospectOf } from '../../engine/core/prospect';
import type { Save } from '../../saves/save';
import { botIn } from './seats';

/** All that a bot's worker is told. `seed` is for the bot's own dice. */
export interface Question extends Scene {
  bot: BotName;
  decision: Decision;
  seed: string;
}

export interface Reply {
  answer: Answer;
  odds?: AttackOdds;
}

/** A digest of the game's seed: a reload gets the same answer, and the dice to come cannot be read from it. */
function botSeed({ seed, record }: Save<Ironsprue>): string {
  const latest = eventsOf(record).findLast((event) => event.type === 'reseeded')?.seed ?? seed;
  return rollMany(seededDice(`bot ${record.length} ${latest}`), 2, 2 ** 16, 'choice').join('-');
}

/** Null unless the match is waiting for a bot. */
export function questionFor(match: Match<Ironsprue>): Question | null {
  const { pack, state, save } = match;
  const { decision } = prospectOf(ironsprueRules, match);
  const bot = decision && botIn(save.seats[decision.side]);
  return bot && { bot, pack, state: stateSeenBy(state, decision.side), decision, seed: botSeed(save) };
}
