import type { Side } from '../../../../engine/core/sides';
import { type Seats, seatName } from '../../../../store/match/seats';
import { BOT_NAMES, type BotName } from '../../bots/names';

export const BOTS: Record<BotName, { label: string; tip: string }> = {
  random: { label: 'Random', tip: 'A bot that picks any legal option.' },
  veteran: { label: 'Veteran', tip: 'A bot that weighs zones, cover, threat, odds and Heat.' },
  ace: { label: 'Ace', tip: 'A bot that plays ahead in its head. The strongest, and the slowest.' },
};

/** Veteran stands in for a bot that this release does not have. */
export const botNamed = (bot: string): BotName => BOT_NAMES.find((name) => name === bot) ?? 'veteran';

export const defaultName = (seats: Seats, side: Side): string =>
  seatName(seats, side, (bot) => BOTS[botNamed(bot)].label);
