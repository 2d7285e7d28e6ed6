import './browser';
import { beforeEach, expect, test } from 'vitest';
import { packChanges } from '../../../../src/games/ironsprue/words/packChanges';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { mapShelf } from '../../../../src/games/ironsprue/workshop/maps/mapShelf';
import { notify } from '../../../../src/store/notice';
import {
  restage,
  sandboxUndo,
  startAgain,
  useSandbox,
} from '../../../../src/games/ironsprue/workshop/sandbox/sandboxStore';
import { forgetSteps, redo, undo } from '../../../../src/store/undo';
import { choosePack } from '../../../../src/store/packs/choosing';
import { settleTyping, typeInto } from '../../../../src/store/packs/typing';
import { editedPack, packStore } from '../../../../src/games/ironsprue/workshop/packs';
import { copyPack, deletePack, editPack } from '../../../../src/store/packs/editing';
import { openTab } from '../../../../src/store/packs/view';
import { packEditor } from '../../../../src/games/ironsprue/workshop/packEditor';
import { setField } from '../../../../src/store/packs/items';
import { stepWorkshop } from '../../../../src/games/ironsprue/workshop/navigation';

const { describeMap, newMap, editedMap, openMap } = mapShelf;

const SHOTS = ['equipment', standardPack.equipment.findIndex(({ id }) => id === 'autocannon'), 'shots'];
const changes = () => packChanges(standardPack, editedPack()).map(({ text }) => text);
const round = () => useSandbox.getState().staging.round;

beforeEach(() => {
  startAgain();
  forgetSteps(sandboxUndo);
});

test('in the sandbox, undo takes back the staging and never the pack', () => {
  setField(packEditor, SHOTS, 2);
  openTab(packEditor, 'Sandbox');
  restage({ round: 4 });
  stepWorkshop(undo);
  stepWorkshop(undo);
  expect([round(), changes()]).toEqual([1, [expect.stringMatching(/Shots . → 2/)]]);
  stepWorkshop(redo);
  expect(round()).toBe(4);
});

test('the maps and the rules are undone apart, in any order', () => {
  setField(packEditor, SHOTS, 2);
  openTab(packEditor, 'Maps');
  const { description } = editedMap();
  describeMap('Wet.');
  openTab(packEditor, 'Catalogue');
  stepWorkshop(undo);
  expect([editedMap().description, changes().join()]).toEqual(['Wet.', expect.not.stringMatching(/Shots/)]);
  stepWorkshop(redo);
  openTab(packEditor, 'Maps');
  stepWorkshop(undo);
  stepWorkshop(undo);
  expect([editedMap().description, changes()]).toEqual([description, [expect.stringMatching(/Shots/)]]);
});

test('undoing a step that changed the maps too leaves the maps alone once they have been edited since', () => {
  editPack(packEditor, (draft) => {
    draft.numbers.game.rounds = 3;
    draft.maps[0].name = 'Quarry';
  });
  openTab(packEditor, 'Maps');
  newMap();
  const { maps } = editedPack();
  openTab(packEditor, 'Numbers');
  stepWorkshop(undo);
  expect(editedPack()).toMatchObject({ maps, numbers: standardPack.numbers });
});

test('undo turns to the tab, the table or the map that it changes', () => {
  setField(packEditor, ['heads', 0, 'weight'], 9);
  setField(packEditor, ['numbers', 'game', 'rounds'], 3);
  openTab(packEditor, 'Kits');
  stepWorkshop(undo);
  expect(packEditor.view.getState().tab).toBe('Numbers');
  stepWorkshop(undo);
  expect([packEditor.view.getState().tab, packEditor.view.getState().table.title]).toEqual(['Catalogue', 'Heads']);
  openTab(packEditor, 'Maps');
  const first = editedMap().id;
  describeMap('Wet.');
  openMap(editedPack().maps[1].id);
  stepWorkshop(undo);
  expect(editedMap().id).toBe(first);
});

test('a deleted pack comes back with its own undo', () => {
  setField(packEditor, SHOTS, 2);
  deletePack(packEditor);
  stepWorkshop(undo);
  expect(changes()).toHaveLength(1);
  stepWorkshop(undo);
  expect([editedPack().name, changes()]).toEqual(['My pack', []]);
});

test('what was typed into a field that is gone is taken, or else refused aloud', () => {
  typeInto(packEditor, SHOTS, 'Shots', '2');
  settleTyping(packEditor);
  typeInto(packEditor, SHOTS, 'Shots', 'many');
  settleTyping(packEditor);
  expect(changes()).toEqual([expect.stringMatching(/Shots . → 2/)]);
  expect(notify).toHaveBeenCalledWith(expect.stringMatching(/Shots was not changed to “many”/));
});

test('a name that another pack has is refused, and not numbered', () => {
  copyPack(packEditor, standardPack, 'Season 1');
  copyPack(packEditor, standardPack, 'Mine');
  typeInto(packEditor, ['name'], 'Pack name', 'Season 1 ');
  settleTyping(packEditor);
  expect(editedPack().name).toBe('Mine');
  expect(notify).toHaveBeenCalledWith(expect.stringMatching(/Another pack has that name/));
});

test('what was typed for one pack never goes into another', () => {
  const { pack } = copyPack(packEditor, standardPack, 'One');
  copyPack(packEditor, standardPack, 'Two');
  typeInto(packEditor, SHOTS, 'Shots', '2');
  choosePack(packStore, pack);
  settleTyping(packEditor);
  expect(changes()).toEqual([]);
});
