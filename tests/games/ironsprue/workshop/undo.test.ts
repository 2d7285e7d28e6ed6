import './browser';
import { beforeEach, expect, test } from 'vitest';
import { packChanges } from '../../../../src/games/ironsprue/words/packChanges';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { describeMap, newMap } from '../../../../src/games/ironsprue/workshop/maps/atlas';
import { editedMap, openMap } from '../../../../src/games/ironsprue/workshop/maps/editor';
import { notify } from '../../../../src/store/notice';
import {
  restage,
  sandboxUndo,
  startAgain,
  useSandbox,
} from '../../../../src/games/ironsprue/workshop/sandbox/sandboxStore';
import { forgetSteps } from '../../../../src/store/undo';
import { choosePack } from '../../../../src/games/ironsprue/workshop/chosen';
import { copyPack, deletePack, editedPack, editPack } from '../../../../src/games/ironsprue/workshop/editing';
import { setField } from '../../../../src/games/ironsprue/workshop/entries';
import { useCataloguePlace } from '../../../../src/games/ironsprue/workshop/place';
import { openWorkshopTab, useWorkshopTab } from '../../../../src/games/ironsprue/workshop/tab';
import { settleTyping, typeInto } from '../../../../src/games/ironsprue/workshop/typing';
import { redoInWorkshop, undoInWorkshop } from '../../../../src/games/ironsprue/workshop/undoing';

const SHOTS = ['equipment', standardPack.equipment.findIndex(({ id }) => id === 'autocannon'), 'shots'];
const changes = () => packChanges(standardPack, editedPack()).map(({ text }) => text);
const round = () => useSandbox.getState().staging.round;

beforeEach(() => {
  startAgain();
  forgetSteps(sandboxUndo);
});

test('in the sandbox, undo takes back the staging and never the pack', () => {
  setField(SHOTS, 2);
  openWorkshopTab('Sandbox');
  restage({ round: 4 });
  undoInWorkshop();
  undoInWorkshop();
  expect([round(), changes()]).toEqual([1, [expect.stringMatching(/Shots . → 2/)]]);
  redoInWorkshop();
  expect(round()).toBe(4);
});

test('the maps and the rules are undone apart, in any order', () => {
  setField(SHOTS, 2);
  openWorkshopTab('Maps');
  const { description } = editedMap();
  describeMap('Wet.');
  openWorkshopTab('Catalogue');
  undoInWorkshop();
  expect([editedMap().description, changes().join()]).toEqual(['Wet.', expect.not.stringMatching(/Shots/)]);
  redoInWorkshop();
  openWorkshopTab('Maps');
  undoInWorkshop();
  undoInWorkshop();
  expect([editedMap().description, changes()]).toEqual([description, [expect.stringMatching(/Shots/)]]);
});

test('undoing a step that changed the maps too leaves the maps alone once they have been edited since', () => {
  editPack((draft) => {
    draft.numbers.game.rounds = 3;
    draft.maps[0].name = 'Quarry';
  });
  openWorkshopTab('Maps');
  newMap();
  const { maps } = editedPack();
  openWorkshopTab('Numbers');
  undoInWorkshop();
  expect(editedPack()).toMatchObject({ maps, numbers: standardPack.numbers });
});

test('undo turns to the tab, the table or the map that it changes', () => {
  setField(['heads', 0, 'weight'], 9);
  setField(['numbers', 'game', 'rounds'], 3);
  openWorkshopTab('Kits');
  undoInWorkshop();
  expect(useWorkshopTab.getState().tab).toBe('Numbers');
  undoInWorkshop();
  expect([useWorkshopTab.getState().tab, useCataloguePlace.getState().table.title]).toEqual(['Catalogue', 'Heads']);
  openWorkshopTab('Maps');
  const first = editedMap().id;
  describeMap('Wet.');
  openMap(editedPack().maps[1].id);
  undoInWorkshop();
  expect(editedMap().id).toBe(first);
});

test('a deleted pack comes back with its own undo', () => {
  setField(SHOTS, 2);
  deletePack();
  undoInWorkshop();
  expect(changes()).toHaveLength(1);
  undoInWorkshop();
  expect([editedPack().name, changes()]).toEqual(['My pack', []]);
});

test('what was typed into a field that is gone is taken, or else refused aloud', () => {
  typeInto(SHOTS, 'Shots', '2');
  settleTyping();
  typeInto(SHOTS, 'Shots', 'many');
  settleTyping();
  expect(changes()).toEqual([expect.stringMatching(/Shots . → 2/)]);
  expect(notify).toHaveBeenCalledWith(expect.stringMatching(/Shots was not changed to “many”/));
});

test('a name that another pack has is refused, and not numbered', () => {
  copyPack(standardPack, 'Season 1');
  copyPack(standardPack, 'Mine');
  typeInto(['name'], 'Pack name', 'Season 1 ');
  settleTyping();
  expect(editedPack().name).toBe('Mine');
  expect(notify).toHaveBeenCalledWith(expect.stringMatching(/Another pack has that name/));
});

test('what was typed for one pack never goes into another', () => {
  const { pack } = copyPack(standardPack, 'One');
  copyPack(standardPack, 'Two');
  typeInto(SHOTS, 'Shots', '2');
  choosePack(pack);
  settleTyping();
  expect(changes()).toEqual([]);
});
