import type { Tandem } from '../../../../engine/tandem/types';
import { type BotClient, workerBots } from '../../../../store/match/bots';

const BEATS = { muster: 0, chooseOrders: 0, refit: 0, deploy: 300, declare: 300, endTurn: 250, pass: 300 };

export const startBots = (): BotClient<Tandem> =>
  workerBots<Tandem>(() => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }), BEATS);
