import type { Side } from '../../../engine/core/sides';
import { GM, type State } from '../../../engine/tandem/model/state';
import { type Seats, seatName } from '../../../store/match/seats';
import type { BotName } from '../bots/names';

export const BOTS: Record<BotName, { label: string; tip: string }> = {
  random: { label: 'Random', tip: 'A bot that picks any legal option.' },
  veteran: { label: 'Veteran', tip: 'A bot that weighs speed, odds, threats and the goal.' },
};

/** Veteran stands in for a bot that this release does not have. */
export const defaultName = (mode: State['mode'], seats: Seats, side: Side): string =>
  mode === 'career' && side === GM
    ? 'The GM'
    : seatName(seats, side, (bot) => BOTS[bot === 'random' ? bot : 'veteran'].label);
