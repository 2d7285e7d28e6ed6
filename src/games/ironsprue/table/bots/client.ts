import type { Command } from '../../../../engine/ironsprue/model/commands';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import type { BotClient } from '../../../../store/match/bots';
import { restartingWorker } from '../../../../store/startWorker';

const BEAT_MS = 550;
const BEATS: Partial<Record<Command['type'], number>> = { pickTeam: 0, endActivation: 450, pass: 350 };

export function startBots(): BotClient<Ironsprue> {
  const { call, stop } = restartingWorker<BotClient<Ironsprue>['ask']>(
    () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
  );
  return { ask: (question) => call((reply) => reply(question)), beatMs: ({ type }) => BEATS[type] ?? BEAT_MS, stop };
}
