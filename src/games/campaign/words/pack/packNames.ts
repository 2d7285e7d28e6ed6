import type { Pack } from '../../../../engine/campaign/pack/pack';
import { type PackNames, plainNames } from '../../../../saves/packs/names';
import { NUMBER_NAMES } from './numberNames';

export const packNames: PackNames<Pack> = plainNames({
  nouns: {
    triggers: 'trigger',
    backgrounds: 'background',
    kit: 'piece of kit',
    reserves: 'reserve',
    downtime: 'downtime action',
    operations: 'operation',
  },
  freeText: ['name', 'text', 'summary', 'id', 'title', 'label', 'role', 'enemy', 'pilotName', 'mark'],
  numbers: NUMBER_NAMES,
  links: { triggers: 'triggers', reserves: 'reserves', reserve: 'reserves' },
  fields: { text: 'Description', skills: 'Mech skills', least: 'At least' },
  keywords: {
    resource: 'Resource',
    spare: 'Always spares a check',
    single: 'One pilot',
    group: 'The group',
    extended: 'The group, in rounds',
    arm: 'Either arm',
  },
});
