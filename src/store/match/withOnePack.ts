import { memoLast } from '../../engine/core/memo';
import type { Types } from '../../engine/core/rules';
import type { BotQuestion, BotReply } from './botQuestion';

type Replier<T extends Types> = (question: BotQuestion<T>) => BotReply<T>;

/** For a bot's worker. What is worked out about a pack is cached by its identity, so one copy serves every question. */
export function withOnePack<T extends Types>(reply: Replier<T>): Replier<T> {
  const parsePack = memoLast((json: string) => JSON.parse(json) as T['pack']);
  return (question) => reply({ ...question, pack: parsePack(JSON.stringify(question.pack)) });
}
