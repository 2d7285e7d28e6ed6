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

const WITHOUT_AMOUNT: unknown[] = ['stun', 'shutDown', 'prone', 'exposed', 'jammed'];

const dependents = withDependents({
  areaSize: { on: 'area', counts: (area) => area !== 'single', start: 2 },
  amount: { on: 'result', counts: (result) => !WITHOUT_AMOUNT.includes(result), start: 1 },
  turns: { on: 'result', counts: (result) => LASTING_EFFECTS.some((effect) => effect === result), start: 1 },
});

/** A weapon must be for whoever carries it, or else for enemies only and on an enemy. */
function canLink(pack: Pack, path: FieldPath, { id }: ListItem): boolean {
  const wanted = { weapons: 'mech', pilotWeapons: 'pilot' }[String(path.at(-1))];
  const supply = indexOf(pack).weapons.get(id)?.supply;
  return !wanted || supply === wanted || (supply === 'special' && path[0] === 'enemies');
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
    Aims: ['aims', 'headline'],
    Spreadsheets: [],
  },
  sheetsTab: 'Spreadsheets',
  tables: CATALOGUE_TABLES,
  canLink,
  placeholder: (_, path) => ({ pilots: 'any', amount: '1', turns: '1' })[String(path.at(-1))] ?? '–',

  afterSet(draft, path, value) {
    dependents.afterSet(draft, path, value);
    if (path.at(-1) === 'directive') setValueAt(draft, path, value ?? null);
  },
  /** A copy borrows its original's drawing, and a pack has one improvised weapon. */
  afterCopy(copy, original, list) {
    if (CATALOGUE_TABLES.some((table) => table.list === list))
      setValueAt(copy, ['drawing'], valueAt(original, ['drawing']) ?? original.id);
    if (valueAt(copy, ['supply']) === 'improvised') setValueAt(copy, ['supply'], 'mech');
  },
};

export const packEditor = createPackEditor(packStore, description);
