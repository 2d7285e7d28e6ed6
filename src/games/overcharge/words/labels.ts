import type { Terrain } from '../../../engine/overcharge/board/map';
import type { Hazard, Thing } from '../../../engine/overcharge/board/mapSchema';
import type { ActionType } from '../../../engine/overcharge/model/commands';
import type { EventOf } from '../../../engine/overcharge/model/events';
import type { DamageCause } from '../../../engine/overcharge/model/terms';
import type { Goal } from '../../../engine/overcharge/pack/battles';
import type { LastingEffect, Skill } from '../../../engine/overcharge/pack/terms';
import type { Label } from '../../../saves/words';

export const ACTIONS: Record<ActionType, Label> = {
  walk: { label: 'Move', rule: 'O23' },
  fly: { label: 'Fly', rule: 'O9' },
  stand: { label: 'Stand', rule: 'O19' },
  fight: { label: 'Fight', rule: 'O12' },
  interact: { label: 'Interact', rule: 'O23' },
  pickUp: { label: 'Pick Up', rule: 'O16' },
  helpUp: { label: 'Help Up', rule: 'O22' },
  brace: { label: 'Brace', rule: 'O24' },
  disengage: { label: 'Disengage', rule: 'O25' },
  overcharge: { label: 'Overcharge', rule: 'O26' },
  shutDown: { label: 'Shut Down', rule: 'O27' },
  bootUp: { label: 'Boot Up', rule: 'O27' },
  reload: { label: 'Reload', rule: 'O28' },
  endEffect: { label: 'End an Effect', rule: 'O28' },
  cool: { label: 'Cool', rule: 'O28' },
  tech: { label: 'Tech', rule: 'O29' },
  teleport: { label: 'Teleport', rule: 'O18' },
  treat: { label: 'Treat', rule: 'O22' },
  mount: { label: 'Mount', rule: 'O30' },
  dismount: { label: 'Dismount', rule: 'O30' },
  rodeo: { label: 'Rodeo', rule: 'O31' },
  leave: { label: 'Leave', rule: 'O34' },
};

export const SKILL_NAMES: Record<Skill, string> = {
  hull: 'Hull',
  processing: 'Processing',
  engineering: 'Engineering',
};

export const EFFECT_NAMES: Record<LastingEffect, string> = {
  slowed: 'Slowed',
  exposed: 'Exposed',
  jammed: 'Jammed',
  burning: 'Burning',
  shielded: 'Shielded',
};

export const DAMAGE_CAUSES: Record<DamageCause, Label> = {
  attack: { label: 'Attack', rule: 'O14' },
  fall: { label: 'Fall', rule: 'O10' },
  hazard: { label: 'Hazard', rule: 'O11' },
  meltdown: { label: 'Meltdown', rule: 'O17' },
};

export const REACTIONS: Record<EventOf<'reacted'>['cause'], Label> = {
  breakAway: { label: 'Breaking away', rule: 'O18' },
  sentry: { label: 'Sentry', rule: 'O18' },
};

export const TERRAIN_NAMES: Record<Terrain, string> = {
  open: 'Open ground',
  rough: 'Rough terrain',
  basicWall: 'Basic wall',
  reinforcedWall: 'Reinforced wall',
  indoors: 'Indoors',
  firstDeployment: 'First deployment',
  secondDeployment: 'Second deployment',
  exit: 'Exit',
};

export const SEVERITY_NAMES: Record<Hazard['severity'], string> = {
  minor: 'Minor',
  major: 'Major',
  extreme: 'Extreme',
};

export const THING_NAMES: Record<Thing['kind'], string> = {
  door: 'Door',
  terminal: 'Terminal',
  works: 'Works',
  cargo: 'Cargo',
};

export const GOAL_NAMES: Record<Goal['kind'], string> = {
  hold: 'Hold',
  sabotage: 'Sabotage',
  rescue: 'Rescue',
  escape: 'Escape',
};

/** What a player names as having decided a game: a frame, a weapon, a system or a directive. */
export const DECIDER = 'choice';
