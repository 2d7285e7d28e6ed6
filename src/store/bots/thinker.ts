import { restartingWorker } from '../startWorker';
import type { Question, Reply } from './question';

const botWorker = restartingWorker<(question: Question) => Reply>(
  () => new Worker(new URL('../../games/ironsprue/table/bots/bot.worker.ts', import.meta.url), { type: 'module' }),
);

export const think = (question: Question): Promise<Reply> => botWorker.call((reply) => reply(question));
