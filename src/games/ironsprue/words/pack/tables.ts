import type { Equipment } from '../../../../engine/ironsprue/pack/catalogue';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { entriesOf, type Entry, type List } from './fieldNames';

/** One table of the workshop's catalogue. Every field of an entry that is not a column is in its details. */
export interface CatalogueTable {
  title: string;
  noun: string;
  list: Exclude<List, 'maps'>;
  /** Equipment has a table for each kind, since their fields differ. */
  kind?: Equipment['kind'];
  columns: string[];
}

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
  { title: 'Loads', noun: 'load', list: 'loads', columns: ['weapon', 'kind', 'weight', 'limited', 'pen', 'damage'] },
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

/** The table's entries, each with its place in the pack's list. */
export const rowsOf = (pack: Pack, { list, kind }: CatalogueTable): { entry: Entry; place: number }[] =>
  entriesOf(pack, list).flatMap((entry, place) =>
    !kind || ('kind' in entry && entry.kind === kind) ? [{ entry, place }] : [],
  );
