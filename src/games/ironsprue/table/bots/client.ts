import type { Ironsprue } from '../../../../engine/ironsprue/types';
import { type BotClient, workerBots } from '../../../../store/match/bots';

export const botWorker = (): Worker => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' });

export const startBots = (): BotClient<Ironsprue> =>
  workerBots<Ironsprue>(botWorker, {
    pickTeam: 0,
    endActivation: 450,
    pass: 350,
  });
