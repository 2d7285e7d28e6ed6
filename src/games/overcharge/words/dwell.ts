import type { GameEvent } from '../../../engine/overcharge/model/events';

type Dwells = Partial<Record<GameEvent['type'], number>>;

/** For each hex of a walk, in milliseconds. */
export const HEX_DWELL = 110;

/** How long the table dwells on an event before the next, in milliseconds. An attack on one target takes about 1,000. */
const DWELL: Dwells = {
  openerRolled: 700,
  unitArrived: 120,
  turnBegan: 150,
  overcharged: 350,
  heatChanged: 120,
  reloaded: 250,
  braced: 300,
  disengaged: 200,
  shutDown: 400,
  bootedUp: 400,
  stoodUp: 200,
  flew: 500,
  teleported: 450,
  knockedBack: 320,
  fell: 400,
  knockedProne: 200,
  left: 400,
  reacted: 250,
  attackBegan: 320,
  damageRolled: 380,
  dodged: 350,
  damaged: 300,
  trauma: 600,
  destroyed: 700,
  meltedDown: 800,
  hazardMet: 200,
  hazardChecked: 500,
  downed: 450,
  died: 550,
  helpedUp: 350,
  techUsed: 600,
  effectBegan: 250,
  stunned: 300,
  mended: 350,
  mounted: 350,
  dismounted: 350,
  rodeoRolled: 900,
  doorMoved: 300,
  terminalTaken: 400,
  worksWrecked: 600,
  cargoTaken: 400,
  scored: 600,
  goalAdvanced: 500,
  duelEnded: 1200,
  battleEnded: 1200,
};

/** Where the live table waited for a player, a replay waits instead. */
const REPLAY_DWELL: Dwells = {
  deployed: 350,
  turnBegan: 600,
  acted: 250,
  rested: 1200,
  duelEnded: 2000,
  battleEnded: 2000,
};

export function dwellOn(event: GameEvent, replaying: boolean): number {
  if (event.type === 'stepped') return HEX_DWELL * event.route.length;
  return (replaying ? REPLAY_DWELL[event.type] : undefined) ?? DWELL[event.type] ?? 0;
}
