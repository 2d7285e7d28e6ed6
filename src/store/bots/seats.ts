import { BOT_NAMES, type BotName } from '../../games/ironsprue/bots/names';
import { opponent, type Side } from '../../engine/core/sides';
import type { Save } from '../../saves/save';

export type Seats = Save['seats'];
export type Seat = Seats[number];

export const PERSON: Seat = { kind: 'person' };
export const TWO_PEOPLE: Seats = [PERSON, PERSON];
export const AGAINST_A_BOT: Seats = [PERSON, { kind: 'bot', bot: 'veteran' }];
export const DEFAULT_NAMES = ['Ember', 'Cobalt'] as const;

export const BOTS: Record<BotName, { label: string; tip: string }> = {
  random: { label: 'Random', tip: 'A bot that picks any legal option.' },
  veteran: { label: 'Veteran', tip: 'A bot that weighs zones, cover, threat, odds and Heat.' },
  ace: { label: 'Ace', tip: 'A bot that plays ahead in its head. The strongest, and the slowest.' },
};

/** The bot in a seat, or null for a person. Veteran stands in for one that this release does not have. */
export const botIn = (seat: Seat): BotName | null =>
  seat.kind === 'person' ? null : (BOT_NAMES.find((name) => name === seat.bot) ?? 'veteran');

export function defaultName(seats: Seats, side: Side): string {
  const bot = botIn(seats[side]);
  if (!bot) return DEFAULT_NAMES[side];
  return bot === botIn(seats[opponent(side)]) ? `${BOTS[bot].label} ${side + 1}` : BOTS[bot].label;
}
