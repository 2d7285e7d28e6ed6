import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { LASTING_EFFECTS } from '../../../engine/overcharge/pack/terms';
import { type FieldPath, type ListItem, setValueAt, valueAt } from '../../../saves/packs/values';
import { withDependents } from '../../../store/packs/dependents';
import type { PackDescription } from '../../../store/packs/description';
import { createPackEditor } from '../../../store/packs/packEditor';
import { packFormat } from '../files/packFormat';
import { CATALOGUE_TABLES } from './catalogueTables';
import { packStore } from './packs';

const WITHOUT_AMOUNT: unknown[] = ['stun', 'prone', 'exposed', 'jammed'];

const dependents = withDependents({
  areaSize: { on: 'area', counts: (area) => area !== 'single', start: 2 },
  amount: { on: 'result', counts: (result) => !WITHOUT_AMOUNT.includes(result), start: 1 },
  turns: { on: 'result', counts: (result) => LASTING_EFFECTS.some((effect) => effect === result), start: 1 },
});

/** An enemy carries what a mech or a pilot may, and what is for enemies only. */
function canLink(pack: Pack, path: FieldPath, { id }: ListItem): boolean {
  const [key, supply] = [path.at(-1), indexOf(pack).weapons.get(id)?.supply];
  if (key === 'weapons') return supply === 'mech' || supply === 'special';
  return key !== 'pilotWeapons' || supply === 'pilot' || supply === 'special';
}

const description: PackDescription<Pack> = {
  ...packFormat,
  ...dependents,
  tabs: {
    Numbers: ['numbers'],
    Catalogue: ['weapons', 'frames', 'systems', 'directives'],
    Squads: ['squads'],
    Enemies: ['enemies'],
    Battles: ['battles'],
    Maps: ['maps'],
    Spreadsheets: [],
  },
  sheetsTab: 'Spreadsheets',
  tables: CATALOGUE_TABLES,
  canLink,
  placeholder: (_, path) => ({ pilots: 'any', amount: '1', turns: '1' })[String(path.at(-1))] ?? '–',

  /** A copy borrows its original's drawing, and a pack has one improvised weapon. */
  afterCopy(copy, original, list) {
    if (CATALOGUE_TABLES.some((table) => table.list === list))
      setValueAt(copy, ['drawing'], valueAt(original, ['drawing']) ?? original.id);
    if (valueAt(copy, ['supply']) === 'improvised') setValueAt(copy, ['supply'], 'mech');
  },
};

export const packEditor = createPackEditor(packStore, description);
