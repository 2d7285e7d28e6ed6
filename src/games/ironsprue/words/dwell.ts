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
  strikeDeclared: 350,
  grappleRolled: 800,
  exchangeEnded: 600,
  attackEnded: 250,
  zonesScored: 900,
  bombarded: 700,
  shieldPlaced: 400,
  reinforcementCame: 600,
  mechExited: 600,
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
const PARRY_DWELL = 500;

export function dwellOn(event: GameEvent, replaying: boolean): number {
  if (event.type === 'mechDestroyed' && event.cause.kind === 'meltdown') return MELTDOWN_DWELL;
  if (event.type === 'strikeAnswered' && event.parriedWith) return PARRY_DWELL;
  return (replaying ? REPLAY_DWELL : DWELL)[event.type] ?? 0;
}
