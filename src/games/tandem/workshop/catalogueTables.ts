import type { CatalogueTable } from '../../../store/packs/description';

export const CATALOGUE_TABLES: readonly [CatalogueTable, ...CatalogueTable[]] = [
  {
    title: 'Weapons',
    noun: 'weapon',
    list: 'weapons',
    columns: ['name', 'seat', 'speed', 'melee', 'range', 'heat', 'damage', 'effect'],
    note: 'The number after the dice is what a Grazing Blow does. More shows a weapon’s odds.',
  },
  { title: 'Chassis', noun: 'chassis', list: 'chassis', columns: ['name', 'metal', 'heat', 'move', 'slots', 'trait'] },
  {
    title: 'Modules',
    noun: 'module',
    list: 'modules',
    columns: ['name', 'effect', 'speed', 'heat', 'range', 'radius', 'dice', 'metal'],
    note: 'A module has the fields that its effect needs.',
  },
  {
    title: 'Orders',
    noun: 'Order',
    list: 'orders',
    columns: ['name', 'points', 'speed', 'range', 'effect', 'dice', 'radius', 'length', 'width'],
    note: 'An Order has the fields that its effect needs. A radius of 0 is one square.',
  },
  {
    title: 'Templates',
    noun: 'template',
    list: 'templates',
    columns: ['name', 'class', 'seat', 'level', 'bonus', 'effect'],
    note: 'The numbers of each effect are on the Numbers tab, under Ace and Gearhead.',
  },
  {
    title: 'Enemies',
    noun: 'enemy',
    list: 'enemies',
    columns: ['name', 'rank', 'prowess', 'precision', 'metal', 'heat', 'move', 'trait'],
    note: 'In a career, the players see these only after a Scan. More shows an enemy’s weapons and its secret.',
  },
];
