import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { type FieldPath, type ListItem, setValueAt, valueAt } from '../../../saves/packs/values';
import type { PackDescription } from '../../../store/packs/description';
import { withDependents } from '../../../store/packs/dependents';
import { createPackEditor } from '../../../store/packs/packEditor';
import { packFormat } from '../files/packFormat';
import { CATALOGUE_TABLES } from './catalogueTables';
import { packStore } from './packs';

const dependents = withDependents({
  drain: { on: 'effect', counts: (effect) => effect === 'drain', start: 2 },
  turns: { on: 'effect', counts: (effect) => effect === 'disable', start: '1d4' },
  precision: { on: 'rank', counts: (rank) => rank === 'elite', start: 10 },
  secretAmount: { on: 'secret', counts: (secret) => secret !== undefined, start: 2 },
  count: { on: 'kind', counts: (kind) => kind !== 'defeat' && kind !== 'scan', start: 1 },
});

/** A weapon that comes with something else must suit the seat that uses it. */
function canLink(pack: Pack, path: FieldPath, { id }: ListItem): boolean {
  const [key, weapon] = [path.at(-1), indexOf(pack).weapons.get(id)];
  if (key === 'map') return indexOf(pack).maps.get(id)?.use === 'mission' || valueAt(pack, path) === id;
  if (!weapon || !['primary', 'auxiliary', 'weapon'].includes(String(key))) return true;
  return weapon.supply !== 'fist' && weapon.seat === (key === 'primary' || path[0] === 'orders' ? 'pilot' : 'operator');
}

const description: PackDescription<Pack> = {
  ...packFormat,
  tabs: {
    Numbers: ['options', 'numbers'],
    Catalogue: ['weapons', 'chassis', 'modules', 'orders', 'templates'],
    Enemies: ['enemies'],
    Missions: ['missions'],
    Maps: ['maps'],
    Aims: ['aims', 'headline'],
    Spreadsheets: [],
  },
  sheetsTab: 'Spreadsheets',
  tables: CATALOGUE_TABLES,
  ...dependents,
  canLink,
  placeholder: ({ numbers }, path) =>
    ({ rounds: String(numbers.career.rounds), crews: 'any' })[String(path.at(-1))] ?? '',

  /** A copy borrows its original's drawing, and a pack has one bare fist. */
  afterCopy(copy, original, list) {
    if (list !== 'templates' && list !== 'missions')
      setValueAt(copy, ['drawing'], valueAt(original, ['drawing']) ?? original.id);
    if (valueAt(copy, ['supply']) === 'fist') setValueAt(copy, ['supply'], 'stock');
  },
};

export const packEditor = createPackEditor(packStore, description);
