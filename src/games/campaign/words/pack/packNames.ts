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
  freeText: ['name', 'text', 'summary'],
  numbers: NUMBER_NAMES,
  links: { triggers: 'triggers', reserves: 'reserves', reserve: 'reserves' },
  fields: { text: 'Description', skills: 'Mech skills' },
  keywords: { resource: 'Resource', spare: 'Always spares a check' },
});
