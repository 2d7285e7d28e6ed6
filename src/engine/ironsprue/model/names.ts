import type { Location, Slot } from '../pack/build';
import type { Load } from '../pack/catalogue';
import type { Action, BattleAction } from './terms';

export const PART_NAMES: Record<Location, string> = {
  core: 'Core',
  head: 'Head',
  rightArm: 'Right Arm',
  leftArm: 'Left Arm',
  legs: 'Legs',
  back: 'Back',
};

/** F8. */
export const CRITICAL_NAMES: Record<Location, string> = {
  core: 'Coolant leak',
  head: 'Static',
  rightArm: 'Jam',
  leftArm: 'Jam',
  legs: 'Limp',
  back: 'Offline',
};

export const LOAD_NAMES: Record<Load['kind'], string> = {
  armorPiercing: 'Armor-piercing',
  highExplosive: 'High-explosive',
};

export const ACTION_NAMES: Record<Action, string> = {
  fire: 'Fire',
  boost: 'Boost',
  lockOn: 'Lock On',
  brace: 'Brace',
  vent: 'Vent',
  prepare: 'Prepare',
  barrage: 'Barrage',
  aimedShot: 'Aimed Shot',
  overwatch: 'Overwatch',
  melee: 'Melee',
  charge: 'Charge',
  stabilize: 'Stabilize',
};

export const BATTLE_ACTION_NAMES: Record<BattleAction, string> = {
  corePower: 'Core power',
  redundantRepair: 'Redundant Repair',
  shield: 'Deployable Shield',
  reinforce: 'Reinforcements',
  bombard: 'Bombardment',
};

export const SLOT_NAMES: Record<Slot, string> = {
  chassis: 'Chassis',
  head: 'Head',
  rightArm: 'Right Arm',
  leftArm: 'Left Arm',
  legs: 'Legs',
  back: 'Back',
  pilot: 'Pilot',
  rightHand: 'Right hand',
  leftHand: 'Left hand',
  rightHandLoad: 'Right-hand load',
  leftHandLoad: 'Left-hand load',
  backLoad: 'Back load',
};
