import { hire, type Hired } from '../startWorker';
import type { Question, Reply } from './question';

let thinker: Hired<(question: Question) => Reply> | undefined;

export async function think(question: Question): Promise<Reply> {
  thinker ??= hire(
    new Worker(new URL('../../games/ironsprue/table/bots/bot.worker.ts', import.meta.url), { type: 'module' }),
  );
  try {
    return await thinker.ask((reply) => reply(question));
  } catch (error) {
    thinker.dismiss();
    thinker = undefined;
    throw error;
  }
}
