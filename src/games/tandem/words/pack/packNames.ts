import type { Pack } from '../../../../engine/tandem/pack/pack';
import { type PackNames, plainNames } from '../../../../saves/packs/names';
import { SECRET_NAMES, TRAIT_NAMES } from '../labels';
import { NUMBER_NAMES } from './numberNames';

const LIST_NOUNS = {
  chassis: 'chassis',
  weapons: 'weapon',
  modules: 'module',
  orders: 'Order',
  templates: 'template',
  enemies: 'enemy',
  missions: 'mission',
  maps: 'map',
} as const;

const LINKS: Record<string, keyof typeof LIST_NOUNS> = {
  primary: 'weapons',
  auxiliary: 'weapons',
  weapon: 'weapons',
  weapons: 'weapons',
  modules: 'modules',
  order: 'orders',
  orders: 'orders',
  enemy: 'enemies',
  map: 'maps',
};

const FIELD_NAMES: Record<string, string> = {
  primary: 'Primary weapon',
  auxiliary: 'Auxiliary weapon',
  drain: 'Heat drained',
  turns: 'Turns disabled',
  bonus: 'Stat bonus',
  secretAmount: 'Secret’s amount',
  won: 'If it is won',
  lost: 'If it is lost',
  text: 'Story',
  kind: 'Goal',
  repairs: 'Quick Repairs',
};

/** The keywords whose own spelling is no name for them. */
const KEYWORDS: Record<string, string> = {
  ...TRAIT_NAMES,
  ...SECRET_NAMES,
  none: 'None',
  stock: 'Any mech',
  fist: 'Bare fist',
  special: 'Built in',
  prone: 'Knocks prone',
  drain: 'Drains Heat',
  metal: 'More Metal',
  seeThroughSmoke: 'Sees through smoke',
  selfDestruct: 'Self Destruct',
  emergencyRepair: 'Emergency Repair',
  againstTheOdds: 'Against the Odds',
  fastHands: 'Fast Hands',
  pushTheMachine: 'Push the Machine',
  lastStand: 'Last Stand',
  spareMech: 'Spare Mech',
  experimentalTech: 'Experimental Tech',
  spareParts: 'Spare Parts',
  customModule: 'Custom Module',
};

export const packNames: PackNames<Pack> = plainNames({
  nouns: LIST_NOUNS,
  freeText: ['name', 'model', 'class', 'briefing', 'won', 'lost', 'text', 'description'],
  fields: FIELD_NAMES,
  numbers: NUMBER_NAMES,
  keywords: KEYWORDS,
  links: LINKS,
});
