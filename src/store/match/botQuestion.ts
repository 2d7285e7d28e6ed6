import { rollMany, seededDice } from '../../engine/core/dice';
import { isReseeded } from '../../engine/core/events';
import { prospectOf } from '../../engine/core/prospect';
import type { SceneOf, Types } from '../../engine/core/rules';
import { eventsOf, type Match } from '../../saves/match';
import type { Save } from '../../saves/save';

/** All that a bot's worker is told. `bot` is the name in the save, and `seed` is for the bot's own dice. */
export interface BotQuestion<T extends Types> extends SceneOf<T> {
  bot: string;
  decision: T['decision'];
  seed: string;
}

export interface BotReply<T extends Types> {
  answer: T['command'];
  /** Those that a person would have been shown for this answer. */
  odds?: T['odds'];
}

/** A digest of the game's seed: a reload gets the same answer, and the dice to come cannot be read from it. */
function botSeed({ seed, record }: Save): string {
  const latest = eventsOf(record).findLast(isReseeded)?.seed ?? seed;
  return rollMany(seededDice(`bot ${record.length} ${latest}`), 2, 2 ** 16, 'choice').join('-');
}

export function questionTo<T extends Types>(bot: string, match: Match<T>, decision: T['decision']): BotQuestion<T> {
  const { game, pack, state, save } = match;
  return { bot, pack, state: game.rules.stateSeenBy(state, decision.side), decision, seed: botSeed(save) };
}

/** Null unless the match is waiting for a bot. */
export function questionFor<T extends Types>(match: Match<T>): BotQuestion<T> | null {
  const { decision } = prospectOf(match.game.rules, match);
  const seat = decision && match.save.seats[decision.side];
  return decision && seat?.kind === 'bot' ? questionTo(seat.bot, match, decision) : null;
}
