import type { GameEvent } from '../../../engine/ironsprue/model/events';

/** How long the table dwells on an event before the next, in milliseconds. A shot that hits takes 850. */
const DWELL: Partial<Record<GameEvent['type'], number>> = {
  stepped: 120,
  displaced: 260,
  volleyBegan: 300,
  hitRolled: 220,
  locationRolled: 260,
  penetrationRolled: 170,
  partDamaged: 200,
  partDestroyed: 350,
  mechDestroyed: 600,
  lockRolled: 600,
  stressRolled: 1100,
  poolRolled: 350,
  strikeDeclared: 150,
  strikeAnswered: 200,
  grappleRolled: 800,
  attackEnded: 250,
  zonesScored: 900,
};

/** A replay also dwells where the live table waited for a player, and is never instant. */
const REPLAY_DWELL: typeof DWELL = {
  ...DWELL,
  mechPlaced: 400,
  activationBegan: 700,
  actionTaken: 350,
  gameEnded: 2000,
};
const MELTDOWN_DWELL = 1300;

export const dwellOn = (event: GameEvent, replaying: boolean): number =>
  event.type === 'mechDestroyed' && event.cause.kind === 'meltdown'
    ? MELTDOWN_DWELL
    : ((replaying ? REPLAY_DWELL : DWELL)[event.type] ?? 0);
