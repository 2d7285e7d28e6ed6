import type { Terrain } from '../../../engine/tandem/board/map';
import type { ActionType } from '../../../engine/tandem/model/commands';
import type { EventOf } from '../../../engine/tandem/model/events';
import type { DamageCause, Modifier } from '../../../engine/tandem/model/terms';
import type { Seat, SecretEffect, Speed, Trait } from '../../../engine/tandem/pack/terms';
import type { Label } from '../../../saves/words';

export type { Label };

export const SPEED_NAMES: Record<Speed, string> = { swift: 'Swift', normal: 'Normal', slow: 'Slow' };
export const SEAT_NAMES: Record<Seat, string> = { pilot: 'Pilot', operator: 'Operator' };
/** The stat that each seat checks. */
export const STAT_NAMES: Record<Seat, string> = { pilot: 'Prowess', operator: 'Precision' };

export const ACTIONS: Record<ActionType, Label> = {
  attack: { label: 'Attack', rule: 'T13' },
  aim: { label: 'Aim', rule: 'T14' },
  overwatch: { label: 'Overwatch', rule: 'T15' },
  shove: { label: 'Shove', rule: 'T16' },
  grapple: { label: 'Grapple', rule: 'T16' },
  breakFree: { label: 'Break Free', rule: 'T16' },
  takeCover: { label: 'Take Cover', rule: 'T17' },
  scan: { label: 'Scan', rule: 'T18' },
  callOrder: { label: 'Call an Order', rule: 'T19' },
  camouflage: { label: 'Camouflage', rule: 'T22' },
  hide: { label: 'Hide', rule: 'T22' },
  manTurret: { label: 'Man the Turret', rule: 'T20' },
  pickUpCover: { label: 'Pick Up Cover', rule: 'T20' },
  putDownCover: { label: 'Put Down Cover', rule: 'T20' },
  putOutFire: { label: 'Put Out Fire', rule: 'T20' },
  selfDestruct: { label: 'Self Destruct', rule: 'T24' },
  firebomb: { label: 'Firebomb', rule: 'T24' },
  jump: { label: 'Boost Jump', rule: 'T29' },
  removeHarpoon: { label: 'Remove Harpoon', rule: 'T29' },
  pushTheMachine: { label: 'Push the Machine', rule: 'T28' },
  callSpare: { label: 'Spare Mech', rule: 'T29' },
};

export const MODIFIERS: Record<Modifier['cause'], Label> = {
  range: { label: 'Past its Range', rule: 'T13' },
  aim: { label: 'Aim', rule: 'T14' },
  prone: { label: 'Target prone', rule: 'T12' },
  cover: { label: 'Target in cover', rule: 'T17' },
  scanned: { label: 'Scanned', rule: 'T18' },
};

export const DAMAGE_BONUSES: Record<EventOf<'damageRolled'>['bonuses'][number]['cause'], Label> = {
  number: { label: "The weapon's number", rule: 'T13' },
  experimentalTech: { label: 'Experimental Tech', rule: 'T29' },
  againstTheOdds: { label: 'Against the Odds', rule: 'T28' },
  charge: { label: 'Charge', rule: 'T21' },
  frenzy: { label: 'Frenzy', rule: 'T18' },
};

export const DAMAGE_CAUSES: Record<DamageCause, Label> = {
  directHit: { label: 'Direct Hit', rule: 'T13' },
  graze: { label: 'Grazing Blow', rule: 'T13' },
  splash: { label: 'Splash', rule: 'T23' },
  order: { label: 'Order', rule: 'T20' },
  fire: { label: 'Fire', rule: 'T20' },
  noHeat: { label: 'No Heat', rule: 'T10' },
  selfDestruct: { label: 'Self Destruct', rule: 'T24' },
  landing: { label: 'Boost Jump', rule: 'T29' },
  secret: { label: "An enemy's secret", rule: 'T18' },
};

export const CHECKS: Record<EventOf<'checked'>['purpose'], Label> = {
  shove: ACTIONS.shove,
  grapple: ACTIONS.grapple,
  breakFree: ACTIONS.breakFree,
  scan: ACTIONS.scan,
  hide: ACTIONS.hide,
  quickRepairs: { label: 'Quick Repairs', rule: 'T26' },
};

export const TRAIT_NAMES: Record<Trait, string> = {
  none: 'No trait',
  plating: 'High-Strength Plating',
  charge: 'Charge',
  camouflage: 'Camouflage',
};

export const SECRET_NAMES: Record<SecretEffect | 'unknown', string> = {
  explodes: 'Volatile',
  spikes: 'Spikes',
  selfRepair: 'Self-repair',
  frenzy: 'Frenzy',
  lastLegs: 'Last Legs',
  unknown: 'Unknown',
};

export const TERRAIN_NAMES: Record<Terrain, string> = {
  open: 'Open ground',
  wall: 'Wall',
  lowCover: 'Low cover',
  rubble: 'Rubble',
  thicket: 'Thicket',
  firstDeployment: 'First deployment',
  secondDeployment: 'Second deployment',
  exit: 'Exit',
  beacon: 'Beacon',
};

/** What a player names as having decided a game: a chassis, a weapon, a module or an Order. */
export const DECIDER = 'choice';
