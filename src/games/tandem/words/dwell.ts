import type { GameEvent } from '../../../engine/tandem/model/events';

/** How long the table dwells on an event before the next, in milliseconds. An attack that hits takes about 1,200. */
const DWELL: Partial<Record<GameEvent['type'], number>> = {
  statsRolled: 600,
  tiesRolled: 700,
  declared: 250,
  turnBegan: 150,
  pushed: 260,
  jumped: 400,
  left: 400,
  salvaged: 400,
  crateTaken: 400,
  checked: 650,
  secretActed: 600,
  attackBegan: 300,
  misfireRolled: 220,
  camouflageRolled: 220,
  attackRolled: 350,
  damageRolled: 280,
  blowSoftened: 350,
  damaged: 280,
  repaired: 400,
  destroyed: 700,
  orderCalled: 500,
  markLanded: 600,
  blast: 500,
  turretDestroyed: 350,
  droneDestroyed: 350,
  spareLanded: 600,
  scored: 700,
  goalMet: 700,
  battleEnded: 1200,
  duelEnded: 1200,
};

/** A replay also dwells where the live table waited for a player, and is never instant. */
const REPLAY_DWELL: typeof DWELL = {
  ...DWELL,
  deployed: 400,
  declared: 900,
  turnBegan: 600,
  acted: 350,
  battleEnded: 2000,
  duelEnded: 2000,
};
export const SQUARE_DWELL = 100;

export const dwellOn = (event: GameEvent, replaying: boolean): number =>
  event.type === 'stepped' ? SQUARE_DWELL * event.route.length : ((replaying ? REPLAY_DWELL : DWELL)[event.type] ?? 0);
