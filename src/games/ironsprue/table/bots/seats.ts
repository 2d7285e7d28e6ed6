import type { Side } from '../../../../engine/core/sides';
import { RANDOM_BOT, seatName, type Seats } from '../../../../store/match/seats';
import type { BotName } from '../../bots/names';

export const BOTS: Record<BotName, { label: string; tip: string }> = {
  random: RANDOM_BOT,
  veteran: { label: 'Veteran', tip: 'A bot that weighs zones, cover, threat, odds and Heat.' },
  ace: { label: 'Ace', tip: 'A bot that plays ahead in its head. The strongest, and the slowest.' },
  rusher: { label: 'Rusher', tip: 'A bot that closes in and fights, whatever it costs.' },
  holder: { label: 'Holder', tip: 'A bot that takes the zones early and digs in.' },
  skirmisher: { label: 'Skirmisher', tip: 'A bot that shoots, slips back into cover and keeps its distance.' },
};

export const defaultName = (seats: Seats, side: Side): string => seatName(seats, side, BOTS);
