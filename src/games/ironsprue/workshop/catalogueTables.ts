import type { CatalogueTable } from '../../../store/packs/description';

const PART = ['name', 'weight', 'size', 'armor', 'durability'];
const PROFILE = ['accuracy', 'pen', 'damage', 'shots', 'range', 'heat'];

export const CATALOGUE_TABLES: readonly [CatalogueTable, ...CatalogueTable[]] = [
  {
    title: 'Ranged',
    noun: 'ranged weapon',
    list: 'equipment',
    kind: 'ranged',
    columns: ['name', 'weight', 'hands', ...PROFILE, 'onHitHeat'],
  },
  {
    title: 'Melee',
    noun: 'melee weapon',
    list: 'equipment',
    kind: 'melee',
    columns: ['name', 'weight', 'hands', 'accuracy', 'pen', 'damage', 'dice', 'parryCost'],
  },
  { title: 'Shields', noun: 'shield', list: 'equipment', kind: 'shield', columns: ['name', 'weight', 'guardBonus'] },
  {
    title: 'Loads',
    noun: 'load',
    list: 'loads',
    columns: ['weapon', 'kind', 'weight', 'limited', 'pen', 'damage'],
    note: 'An empty field leaves the weapon’s own value, shown in grey.',
  },
  {
    title: 'Chassis',
    noun: 'chassis',
    list: 'chassis',
    columns: [...PART, 'weightCap', 'speed', 'evasion', 'sensors', 'eDef', 'reactor'],
  },
  { title: 'Heads', noun: 'Head', list: 'heads', columns: [...PART, 'accuracy', 'sensors', 'eDef'] },
  { title: 'Arms', noun: 'Arm', list: 'arms', columns: [...PART, 'capacity', 'handling'] },
  { title: 'Legs', noun: 'Legs', list: 'legs', columns: [...PART, 'speed', 'evasion', 'capacityBonus', 'jump'] },
  { title: 'Backs', noun: 'Back', list: 'backs', columns: [...PART, 'sensors', 'eDef', 'reactor'] },
  {
    title: 'Pilots',
    noun: 'pilot',
    list: 'pilots',
    columns: ['name', 'gunnery', 'piloting', 'systems', 'initiative', 'faction', 'specialty'],
  },
  { title: 'Runners', noun: 'runner', list: 'runners', columns: ['name'] },
];
