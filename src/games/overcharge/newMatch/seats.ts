import type { Side } from '../../../engine/core/sides';
import { GM, type State } from '../../../engine/overcharge/model/state';
import { type Seats, seatName } from '../../../store/match/seats';
import type { BotName } from '../bots/names';

export const BOTS: Record<BotName, { label: string; tip: string }> = {
  random: { label: 'Random', tip: 'A bot that picks any legal option.' },
  veteran: { label: 'Veteran', tip: 'A bot that plans its whole turn, and weighs damage, Heat and the goal.' },
};

const labelOf = (bot: string): string => (bot === 'random' ? BOTS.random : BOTS.veteran).label;

export const defaultName = (mode: State['mode'], seats: Seats, side: Side): string =>
  mode === 'sortie' && side === GM ? 'The GM' : seatName(seats, side, labelOf);
