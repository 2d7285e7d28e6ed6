import type { Cause } from '../../../engine/ironsprue/model/terms';
import type { Subject } from '../../../sim/standings';

export const ENDING_NAMES = { wipeOut: 'Wipe-out', score: 'On points', hull: 'On Hull', draw: 'Draw' };
export type GameEnding = keyof typeof ENDING_NAMES;
export const ENDINGS = Object.keys(ENDING_NAMES) as GameEnding[];

export const PER_GAME_NAMES = {
  kills: 'Kills',
  partsLost: 'Parts lost',
  criticals: 'Critical effects',
  stressRolls: 'Stress rolls',
  rounds: 'Rounds',
  decisions: 'Decisions',
};
export type PerGame = keyof typeof PER_GAME_NAMES;
export const PER_GAME = Object.keys(PER_GAME_NAMES) as PerGame[];

/** A batch has no battles, and so no Bombardment. */
export const CAUSE_NAMES: Record<Exclude<Cause['kind'], 'blast'>, string> = {
  shot: 'Shot',
  strike: 'Melee strike',
  push: 'Push',
  throw: 'Throw',
  slag: 'Slag',
  fall: 'Fall',
  meltdown: 'Meltdown',
};

export const FIRST_PLACER: Subject = { id: 'firstPlacer', name: 'The side that places first' };
export const FIRST_LOSS: Subject = { id: 'firstLoss', name: 'The side that loses a mech first' };
