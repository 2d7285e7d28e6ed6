import type { Overcharge } from '../../../../engine/overcharge/types';
import { type BotClient, workerBots } from '../../../../store/match/bots';

const BEATS = {
  repairHp: 0,
  repairGear: 0,
  rebuild: 0,
  deploy: 300,
  pick: 250,
  overcharge: 250,
  endTurn: 200,
  pass: 300,
};

export const startBots = (): BotClient<Overcharge> =>
  workerBots<Overcharge>(() => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }), BEATS);
