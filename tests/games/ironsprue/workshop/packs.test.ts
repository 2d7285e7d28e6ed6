import './browser';
import { expect, test } from 'vitest';
import { type Pack, packSchema } from '../../../../src/engine/ironsprue/pack/pack';
import { fieldName } from '../../../../src/games/ironsprue/words/pack/fieldNames';
import { readTyped } from '../../../../src/saves/packs/shapes';
import { packChanges } from '../../../../src/games/ironsprue/words/packChanges';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { whenSaved } from '../../../../src/store/autosave';
import { editedPack, packStore, withPlayablePack } from '../../../../src/games/ironsprue/workshop/packs';
import { frozen } from '../../../support/frozen';
import { CATALOGUE_TABLES } from '../../../../src/games/ironsprue/workshop/catalogueTables';
import { faultsOf } from '../../../../src/games/ironsprue/files/faults';
import { loadPacks } from '../../../../src/store/packs/loading';
import { redo, undo } from '../../../../src/store/undo';
import { addItem, copyItem, deleteItem, setField } from '../../../../src/store/packs/items';
import { deletePack, editPack } from '../../../../src/store/packs/editing';
import { fitKit } from '../../../../src/games/ironsprue/workshop/fitKit';
import { packEditor } from '../../../../src/games/ironsprue/workshop/packEditor';
import { acceptStandardRules } from '../../../../src/store/packs/choosing';
import { stepWorkshop } from '../../../../src/games/ironsprue/workshop/navigation';

frozen(standardPack);
const placeOf = (list: 'equipment' | 'pilots', id: string) => editedPack()[list].findIndex((each) => each.id === id);
const gun = (field: string) => ['equipment', placeOf('equipment', 'autocannon'), field];
const changes = () => packChanges(standardPack, editedPack()).map(({ text }) => text);
const faults = () => faultsOf(editedPack()).map(({ message }) => message);

/** Undefined if the user would be asked first. */
function playedBy() {
  let played: Pack | undefined;
  withPlayablePack((pack) => (played = pack));
  return played;
}

test('the first edit goes into a copy, which the app then plays by, and undo and redo step through the edits', () => {
  setField(packEditor, gun('pen'), 2);
  setField(packEditor, ['numbers', 'game', 'rounds'], 5);
  expect(playedBy()).toMatchObject({ name: 'My pack', numbers: { game: { rounds: 5 } } });
  expect(changes()).toEqual(['Rounds in a game: 7 → 5', 'Autocannon: Pen 1 → 2']);
  stepWorkshop(undo);
  expect(changes()).toEqual(['Autocannon: Pen 1 → 2']);
  stepWorkshop(undo);
  expect(changes()).toEqual([]);
  stepWorkshop(redo);
  expect(changes()).toEqual(['Autocannon: Pen 1 → 2']);
});

test('an edit leaves alone the pack that a game was handed', () => {
  setField(packEditor, gun('pen'), 2);
  const handed = frozen(playedBy());
  setField(packEditor, gun('pen'), 3);
  expect(packChanges(handed, playedBy()).map(({ text }) => text)).toEqual(['Autocannon: Pen 2 → 3']);
});

test.each([
  [() => setField(packEditor, gun('weight'), 60), /Reaver weighs 116, which is 50 over/],
  [() => setField(packEditor, ['numbers', 'game', 'teamCap'], 40), /No three of these mechs fit/],
  [() => deleteItem(packEditor, 'equipment', placeOf('equipment', 'autocannon')), /Reaver needs .*autocannon/],
])('an edit that breaks something is kept as a draft, and no other pack stands in: %#', (edit, warning) => {
  edit();
  expect(faults().join('\n')).toMatch(warning);
  expect(playedBy()).toBeUndefined();
  stepWorkshop(undo);
  expect(playedBy().name).toBe('My pack');
});

test.each([
  ['a draft', () => setField(packEditor, gun('weight'), 60)],
  ['missing', () => packStore.shelf.setState({ chosen: 'gone' })],
])('while the chosen pack is %s, a game waits until the standard rules are accepted', async (_, spoil) => {
  spoil();
  await loadPacks(packStore);
  const played: Pack[] = [];
  withPlayablePack((pack) => played.push(pack));
  expect(played).toEqual([]);
  acceptStandardRules(packStore);
  expect(played).toEqual([standardPack]);
});

test('a value that the format forbids is not taken', () => {
  setField(packEditor, gun('shots'), -1);
  expect(editedPack()).toBe(standardPack);
});

test.each([
  ['pen', ' −1 ', { value: -1 }],
  ['damage', '2D6 + 1', { value: '2d6+1' }],
  ['pen', '1.5', { error: 'Enter a whole number from −99 to 99.' }],
  ['name', ' ', { error: 'This cannot be empty.' }],
])('typing into %s reads %j', (field, typed, read) => {
  expect(readTyped(packSchema, standardPack, gun(field), typed)).toEqual(read);
});

test.each(CATALOGUE_TABLES)('a new $noun is one change, and leaves the pack sound', (table) => {
  const id = addItem(packEditor, table);
  expect(editedPack()[table.list].at(-1).id).toBe(id);
  expect(changes()).toEqual([expect.stringMatching(/^Added /)]);
  expect(faults()).toEqual([]);
});

test('a load’s own field is not named like a kit’s load', () => {
  expect([fieldName(['loads', 0, 'shots']), fieldName(['loads', 'back'])]).toEqual(['Shots', 'Back load']);
});

test('a copied part borrows the drawing of its original, and so does a copy of the copy', () => {
  const copy = copyItem(packEditor, 'equipment', placeOf('equipment', 'rifle'));
  const second = copyItem(packEditor, 'equipment', placeOf('equipment', copy));
  expect(editedPack().equipment[placeOf('equipment', second)]).toMatchObject({ name: 'Rifle 3', drawing: 'rifle' });
});

test('a kit that wears a deleted part says so without the part’s ID', () => {
  fitKit(
    0,
    'head',
    addItem(
      packEditor,
      CATALOGUE_TABLES.find(({ list }) => list === 'heads'),
    ),
  );
  deleteItem(packEditor, 'heads', editedPack().heads.length - 1);
  expect(changes()).toEqual([expect.stringMatching(/→ missing Head$/)]);
});

test('a Bond is made and ended from both sides', () => {
  setField(packEditor, ['pilots', placeOf('pilots', 'ruko'), 'bond'], 'oda');
  const bonds = ['ruko', 'oda', 'imre', 'sato'].map((id) => editedPack().pilots[placeOf('pilots', id)].bond);
  expect(bonds).toEqual(['oda', 'ruko', undefined, undefined]);
});

test('changes of every kind can be reverted one at a time, back to the standard pack', () => {
  setField(packEditor, ['options', 'height'], 'hazardous');
  setField(packEditor, gun('tags'), ['energy']);
  setField(packEditor, ['pilots', 0, 'ability', 'effect', 'kind'], 'armor');
  copyItem(packEditor, 'arms', 0);
  deleteItem(packEditor, 'pilots', placeOf('pilots', 'jun'));
  fitKit(0, 'leftHand', null);
  editPack(packEditor, ({ maps }: Pack) => void maps[0].zones.splice(2));
  for (let left = changes().length; left > 0; left--) {
    editPack(packEditor, packChanges(standardPack, editedPack())[0].revert);
    expect(changes()).toHaveLength(left - 1);
  }
  expect(faults()).toEqual([]);
});

test('a draft is there after a reload, and a deleted pack comes back with undo', async () => {
  setField(packEditor, gun('weight'), 60);
  const draft = editedPack();
  await whenSaved();
  packStore.shelf.setState({ packs: [] });
  await loadPacks(packStore);
  expect(editedPack()).toEqual(draft);
  deletePack(packEditor);
  expect(editedPack()).toBe(standardPack);
  stepWorkshop(undo);
  expect(changes()).toEqual(['Autocannon: Weight 6 → 60']);
});
