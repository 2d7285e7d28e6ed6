import { IRONSPRUE, tab } from '../../support/storage';
import { beforeEach, expect, test, vi } from 'vitest';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { packEditor } from '../../../src/games/ironsprue/workshop/packEditor';
import { whenSaved } from '../../../src/store/autosave';
import { startLibrary } from '../../../src/store/library/games';
import { acceptStandardRules, whenPlayable } from '../../../src/store/packs/choosing';
import type { PackDescription } from '../../../src/store/packs/description';
import { copyPack } from '../../../src/store/packs/editing';
import { addItem, deleteItem, setField } from '../../../src/store/packs/items';
import { loadPacks } from '../../../src/store/packs/loading';
import { createPackEditor, type PackEditor } from '../../../src/store/packs/packEditor';
import { chosenPack, createPackStore } from '../../../src/store/packs/packStore';
import { revertChange } from '../../../src/store/packs/reverting';
import { takeTyping, typeInto } from '../../../src/store/packs/typing';
import { showValue, stepPack } from '../../../src/store/packs/view';
import { undo } from '../../../src/store/undo';
import { raceRules, race } from '../../support/toyGame';
import { toyFormat, type ToyPack } from '../../support/toyPack';

vi.mock('../../../src/store/screen', () => ({ goTo: vi.fn() }));

const { standard, schema, faults } = toyFormat;
const game = { ...race, rules: { ...raceRules, schemas: { ...raceRules.schemas, pack: schema } } } as any;
const description: PackDescription<ToyPack> = {
  ...toyFormat,
  tabs: { Track: ['track'], Catalogue: ['raceHorses', 'jockeys'], Sheets: [] },
  sheetsTab: 'Sheets',
  tables: [
    { title: 'Horses', noun: 'horse', list: 'raceHorses', columns: ['name', 'pace'] },
    { title: 'Jockeys', noun: 'jockey', list: 'jockeys', columns: ['name', 'mount'] },
  ],
};

/** As a page that has just loaded has it. */
const freshEditor = () =>
  createPackEditor(createPackStore({ game, standard, faults, settingsPrefix: 'race ' }), description);

let editor: PackEditor<ToyPack>;
const changes = () => toyFormat.changes(standard, chosenPack(editor)).map(({ text }) => text);

beforeEach(() => {
  startLibrary([IRONSPRUE, { ...IRONSPRUE, system: 'race' }]);
  editor = freshEditor();
});

test('two games keep their packs and their choices apart, through a reload', async () => {
  const { pack: mechs } = copyPack(packEditor, standardPack, 'Mechs');
  setField(editor, ['track', 'laps'], 5);
  await whenSaved();
  editor = freshEditor();
  await Promise.all([loadPacks(editor), loadPacks(packEditor)]);
  expect(changes()).toEqual(['Laps: 2 → 5']);
  expect(editor.shelf.getState()).toMatchObject({ packs: [{ pack: { name: 'My pack' } }], damaged: [] });
  expect(packEditor.shelf.getState()).toMatchObject({ packs: [{ pack: { name: 'Mechs' } }], damaged: [] });
  expect(tab.localStorage.getItem('ironsprue/chosen pack')).toBe(mechs.id);
});

test('what is typed or chosen is held to that game’s schema', () => {
  typeInto(editor, ['raceHorses', 0, 'pace'], 'Pace', '7');
  expect(takeTyping(editor)).toContain('Enter a whole number from 1 to 6.');
  setField(editor, ['raceHorses', 0, 'gait', 'kind'], 'lateBurst');
  expect(chosenPack(editor).raceHorses[0]).toMatchObject({ pace: 3, gait: { kind: 'lateBurst', from: 1 } });
});

test('undo turns to the tab that it changes', () => {
  setField(editor, ['track', 'laps'], 5);
  stepPack(editor, undo);
  expect([changes(), editor.view.getState().tab]).toEqual([[], 'Track']);
});

test('a revert takes along whatever would otherwise be at fault', () => {
  setField(editor, ['track', 'laps'], 5);
  setField(editor, ['jockeys', 0, 'mount'], addItem(editor, description.tables[0]));
  revertChange(editor, changes().indexOf('Added horse: New horse'));
  expect(changes()).toEqual(['Laps: 2 → 5']);
});

test('a draft is not played unasked, and its fault leads to the item', () => {
  deleteItem(editor, 'raceHorses', 0);
  showValue(editor, faults(chosenPack(editor))[0].at);
  expect(editor.view.getState()).toMatchObject({ tab: 'Catalogue', table: { title: 'Jockeys' }, open: 'jo' });
  const play = vi.fn();
  whenPlayable(editor, play);
  expect(play).not.toHaveBeenCalled();
  acceptStandardRules(editor);
  expect(play).toHaveBeenCalledExactlyOnceWith(standard);
});
