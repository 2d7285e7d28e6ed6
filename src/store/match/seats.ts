import { prospectOf } from '../../engine/core/prospect';
import { opponent, type Side } from '../../engine/core/sides';
import type { Match } from '../../saves/match';
import type { Save } from '../../saves/save';
import { botAmong } from './botAmong';

export type Seats = Save['seats'];
export type Seat = Seats[number];

/** Who is to play. An empty name is filled in. */
export interface Players {
  names: readonly string[];
  seats: Seats;
}

export const PERSON: Seat = { kind: 'person' };
export const TWO_PEOPLE: Seats = [PERSON, PERSON];
export const AGAINST_A_BOT: Seats = [PERSON, { kind: 'bot', bot: 'veteran' }];
export const DEFAULT_NAMES = ['Ember', 'Cobalt'] as const;
export const SAME_NAMES = 'Give the two players different names, so that the log can tell them apart.';

/** A game's bots, by the names that a save gives them. */
export type BotLabels = Record<string, { label: string; tip: string }>;

export const RANDOM_BOT = { label: 'Random', tip: 'A bot that picks any legal option.' };

/** The name of a side that was given none. A bot goes by its label, with a number if it plays itself. */
export function seatName(seats: Seats, side: Side, bots: BotLabels): string {
  const [own, other] = [seats[side], seats[opponent(side)]].map(
    (seat) => seat.kind === 'bot' && bots[botAmong(Object.keys(bots), seat.bot)]?.label,
  );
  if (!own) return DEFAULT_NAMES[side];
  return own === other ? `${own} ${side + 1}` : own;
}

export function isBotsTurn(match: Match): boolean {
  const { decision } = prospectOf(match.game.rules, match);
  return decision !== null && match.save.seats[decision.side].kind === 'bot';
}
