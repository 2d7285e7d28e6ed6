import type { GameEvent } from '../../../engine/campaign/model/events';

/** How long the table dwells on an event before the next, in milliseconds. Words wait for their reader, and need none. */
const DWELL: Partial<Record<GameEvent['type'], number>> = {
  checkRolled: 1100,
  roundRolled: 1300,
  downtimeRolled: 1100,
  harmed: 350,
  fateRolled: 1100,
};

export const dwellOn = ({ type }: GameEvent): number => DWELL[type] ?? 0;
