import { RANDOM_BOT } from '../../../store/match/seats';
import type { BotName } from '../bots/names';

export const BOTS: Record<BotName, { label: string; tip: string }> = {
  random: RANDOM_BOT,
  veteran: { label: 'Veteran', tip: 'A bot that plans its whole turn, and weighs damage, Heat and the goal.' },
};
