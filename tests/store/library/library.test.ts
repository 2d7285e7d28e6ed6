import { emptyStorage } from '../../support/storage';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeMap } from '../../../src/games/ironsprue/files/mapFile';
import { readRoster } from '../../../src/games/ironsprue/files/read';
import { rosterOf } from '../../../src/games/ironsprue/files/roster';
import { ironsprue } from '../../../src/games/ironsprue/files/game';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { autosave, hasUnstoredWork, storageKeyFor, whenSaved } from '../../../src/store/autosave';
import {
  addRoster,
  benchUndo,
  deleteRoster,
  openBench,
  renameRoster,
  useBench,
} from '../../../src/games/ironsprue/bench/benchStore';
import { saveRoster } from '../../../src/games/ironsprue/bench/rosters';
import { download } from '../../../src/store/files';
import { workAtRisk } from '../../../src/store/library/atRisk';
import { editedPack, packStore } from '../../../src/games/ironsprue/workshop/packs';
import { bringBack, DAYS_KEPT, loadDeleted, useDeleted } from '../../../src/store/library/deleted';
import { backUp, exportFile } from '../../../src/store/library/exporting';
import { importFiles } from '../../../src/store/library/importing';
import { receiptText, useReceipt } from '../../../src/store/library/receipt';
import { dismissNotices, notify, useNotices, warn } from '../../../src/store/notice';
import { latestFiles, listings, type Shelf, useOtherVersion } from '../../../src/store/storage';
import { undo } from '../../../src/store/undo';
import { loadPacks } from '../../../src/store/packs/loading';
import { packContentsOf } from '../../../src/store/library/contents';
import { copyPack, deletePack, editPack } from '../../../src/store/packs/editing';
import { packEditor } from '../../../src/games/ironsprue/workshop/packEditor';

vi.mock('../../../src/store/screen', () => ({ goTo: vi.fn() }));
vi.mock('../../../src/store/files', async (original) => ({ ...(await original<object>()), download: vi.fn() }));

const forgetPacks = () => packStore.shelf.setState(packStore.shelf.getInitialState());
beforeEach(() => {
  forgetPacks();
  dismissNotices();
});
afterEach(() => void vi.useRealTimers());

async function stored(shelf: Shelf) {
  await whenSaved();
  return (await latestFiles(shelf)).map(({ title, text, savedAt }) => ({ title, text, savedAt }));
}
const titles = async (shelf: Shelf) => (await stored(shelf)).map(({ title }) => title).sort();
const messages = () => useNotices.getState().notices.map(({ message }) => message);
const squad = (name: string) => rosterOf(name, standardPack.kits);

async function backup() {
  await backUp();
  return vi.mocked(download).mock.lastCall[1];
}

async function bring(text: string) {
  await importFiles([new File([text], 'file.json')]);
  return receiptText(useReceipt.getState().receipt);
}

async function afterReload() {
  await whenSaved();
  useDeleted.setState(useDeleted.getInitialState());
  await loadDeleted();
  return useDeleted.getState().files;
}

test('a restore into an empty browser gives back every file as it was, copies and namesakes too', async () => {
  copyPack(packEditor, copyPack(packEditor, standardPack, 'Season 1').pack);
  copyPack(packEditor, standardPack, 'Season');
  for (const name of ['Squad', 'Squad', 'Squad 2']) saveRoster(storageKeyFor('rosters'), squad(name));
  const everything = async () =>
    [...(await stored('packs')), ...(await stored('rosters'))].map((file) => JSON.stringify(file)).sort();
  const [before, text] = [await everything(), await backup()];
  await emptyStorage();
  forgetPacks();
  expect(await bring(text)).toBe('Added 3 rosters and 3 packs.');
  expect(await everything()).toEqual(before);
  expect(await bring(text)).toBe('Nothing was added. Here already: 3 rosters and 3 packs.');
});

test.each([
  ['renamed', (draft) => void (draft.name = 'Season 2'), ['Season 1', 'Season 2']],
  ['edited', (draft) => void (draft.numbers.game.rounds = 3), ['Season 1', 'Season 2']],
])('a pack %s since its backup is restored beside it, and only once', async (_, change, names) => {
  copyPack(packEditor, standardPack, 'Season 1');
  const text = await backup();
  editPack(packEditor, change);
  expect(await bring(text)).toBe('Added 1 pack.');
  expect(await bring(text)).toMatch(/Here already: 1 pack/);
  expect(await titles('packs')).toEqual(names);
});

test('a map that differs only in its description is no repeat', async () => {
  const [map] = standardPack.maps;
  expect(await bring(writeMap(map))).toMatch(/Here already/);
  const described = writeMap({ ...map, description: 'Flooded.' });
  expect(await bring(described)).toBe('Added 1 map.');
  expect(await bring(described)).toMatch(/Here already/);
  expect(editedPack().maps.at(-1).description).toBe('Flooded.');
});

test('undoing a deletion does not overwrite what another tab has stored since', async () => {
  await openBench(standardPack);
  addRoster(squad('Squad'));
  await whenSaved();
  const otherTab = { ...useBench.getState().open.storageKey };
  renameRoster('From A');
  deleteRoster(standardPack);
  saveRoster(otherTab, squad('From B'));
  undo(benchUndo);
  expect(await titles('rosters')).toEqual(['From A', 'From B']);
  expect(messages()).toEqual([expect.stringMatching(/changed in another tab/)]);
  addRoster(squad('Next'));
  expect(messages()).toEqual([]);
});

test('deleted rosters and packs outlast a reload, and come back whole', async () => {
  addRoster(squad('Squad'));
  copyPack(packEditor, standardPack, 'Season');
  const { text } = packContentsOf(ironsprue, editedPack());
  deleteRoster(standardPack);
  deletePack(packEditor);
  expect([await titles('rosters'), await titles('packs')]).toEqual([[], []]);
  for (const { key } of await afterReload()) await Promise.all([bringBack(key), bringBack(key)]);
  await loadPacks(packStore);
  expect((await stored('rosters')).map((file) => readRoster(file.text))).toEqual([squad('Squad')]);
  expect(packStore.shelf.getState().packs.map(({ pack }) => packContentsOf(ironsprue, pack).text)).toEqual([text]);
  expect(await afterReload()).toEqual([]);
});

test('a roster that has come back from Recently deleted is not brought back again by undo', async () => {
  addRoster(squad('Squad'));
  deleteRoster(standardPack);
  await bringBack(useDeleted.getState().files[0].key);
  undo(benchUndo);
  expect(await titles('rosters')).toEqual(['Squad']);
});

test('a deleted file is erased only when its days are up', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  addRoster(squad('Squad'));
  deleteRoster(standardPack);
  vi.advanceTimersByTime(DAYS_KEPT * 86_400_000);
  expect(await afterReload()).toHaveLength(1);
  vi.advanceTimersByTime(1);
  expect(await afterReload()).toEqual([]);
  await whenSaved();
  expect(await listings('deleted')).toEqual([]);
});

test('work is at risk from each change until it is exported or backed up', async () => {
  addRoster(squad('Squad'));
  copyPack(packEditor, standardPack);
  expect(await workAtRisk()).toBe('1 roster and 1 pack');
  exportFile(packContentsOf(ironsprue, editedPack()), 'packs');
  await vi.waitFor(async () => expect(await workAtRisk()).toBe('1 roster'));
  await backUp();
  expect(await workAtRisk()).toBe('');
  renameRoster('Vanguard');
  expect(await workAtRisk()).toBe('1 roster');
});

test('a write counts as unstored work until it is done', async () => {
  autosave(storageKeyFor('rosters'), () => ({ title: 'Squad', text: '' }));
  expect(hasUnstoredWork()).toBe(true);
  await vi.waitFor(() => expect(hasUnstoredWork()).toBe(false));
  expect(await titles('rosters')).toEqual(['Squad']);
});

test('a notice never takes the place of a warning', () => {
  warn('Storage is full.');
  notify('Out of range.');
  notify('Out of sight.');
  warn('A file is damaged.');
  expect(messages()).toEqual(['Storage is full.', 'A file is damaged.']);
});

test('an upgrade says that an older tab holds it up, keeps that tab’s files, and yields to a newer one', async () => {
  await new Promise((done) => (indexedDB.deleteDatabase('ironsprue').onsuccess = done));
  const older = await openDB('ironsprue', 2, {
    upgrade(db) {
      for (const shelf of ['games', 'rosters', 'packs']) {
        db.createObjectStore(shelf, { keyPath: 'key' }).createIndex('savedAt', 'savedAt');
        db.createObjectStore(`${shelf}Listed`, { keyPath: 'key' });
      }
    },
  });
  await older.put('rosters', { key: 'old', revision: 3, savedAt: 5, title: 'Old', text: '{}' });
  const reading = titles('rosters');
  await vi.waitFor(() => expect(useOtherVersion.getState()).toBe('older'));
  older.close();
  expect([await reading, useOtherVersion.getState()]).toEqual([['Old'], null]);
  (await openDB('ironsprue', 99)).close();
  await expect(listings('games')).rejects.toThrow();
  expect(useOtherVersion.getState()).toBe('newer');
  await new Promise((done) => (indexedDB.deleteDatabase('ironsprue').onsuccess = done));
});
