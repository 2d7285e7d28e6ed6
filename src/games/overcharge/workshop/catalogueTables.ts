import type { CatalogueTable } from '../../../store/packs/description';

const EFFECT = ['name', 'effect', 'ap', 'amount', 'turns', 'range', 'limited'];
const MACHINE = ['size', 'hp', 'speed', 'sensors', 'hull', 'processing', 'engineering'];

export const CATALOGUE_TABLES: readonly [CatalogueTable, ...CatalogueTable[]] = [
  {
    title: 'Weapons',
    noun: 'weapon',
    list: 'weapons',
    columns: ['name', 'supply', 'size', 'melee', 'range', 'damage', 'type', 'area'],
    note: 'A weapon’s size is its cost in AP, and the mounts or hands that it takes. More shows its tags and odds.',
  },
  {
    title: 'Frames',
    noun: 'frame',
    list: 'frames',
    columns: ['name', ...MACHINE, 'mounts', 'slots'],
    note: 'Mounts are the total size of its weapons, and slots the number of its systems.',
  },
  {
    title: 'Systems',
    noun: 'system',
    list: 'systems',
    columns: EFFECT,
    note: 'A system has the fields that its effect needs. More shows what it gives or does.',
  },
  {
    title: 'Directives',
    noun: 'directive',
    list: 'directives',
    columns: EFFECT,
    note: 'A directive may do whatever a system may. It goes with the pilot, and is never destroyed.',
  },
  {
    title: 'Enemies',
    noun: 'enemy',
    list: 'enemies',
    columns: ['name', 'kind', ...MACHINE],
    note: 'Infantry have the stats of a pilot on foot, from the Numbers tab. More shows what an enemy carries.',
  },
];
