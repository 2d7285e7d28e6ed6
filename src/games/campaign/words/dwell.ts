import type { GameEvent } from '../../../engine/campaign/model/events';

/** How long the table dwells on an event before the next, in milliseconds. Words wait for their reader, and need none. */
const DWELL: Partial<Record<GameEvent['type'], number>> = {
  checkRolled: 1900,
  roundRolled: 2200,
  downtimeRolled: 1900,
  harmed: 1300,
  fateRolled: 2400,
};

export const dwellOn = ({ type }: GameEvent): number => DWELL[type] ?? 0;
