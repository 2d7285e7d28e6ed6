import { emptyStorage, IRONSPRUE } from '../../support/storage';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { readBackup } from '../../../src/saves/readFile';
import { writeBackup } from '../../../src/saves/backup';
import { writeSave } from '../../../src/saves/save';
import { whenSaved } from '../../../src/store/autosave';
import { download } from '../../../src/store/files';
import { bringBack, deleteFile } from '../../../src/store/library/deleted';
import { backUp, exportStored } from '../../../src/store/library/exporting';
import { type GameFiles, startLibrary } from '../../../src/store/library/games';
import { importFiles } from '../../../src/store/library/importing';
import { deleteGame, loadLibrary, renameGame, undoDelete, useLibrary } from '../../../src/store/library/library';
import { receiptText, useReceipt } from '../../../src/store/library/receipt';
import { addFile, readStored, withStorageKeys } from '../../../src/store/library/shelves';
import { useScreen } from '../../../src/store/screen';
import { latestFiles, putFile, type Shelf } from '../../../src/store/storage';
import { edited, sample, SAMPLES } from '../../saves/samples';
import { filedRace, RACE_PACK_FILE, RACE_ROSTER_FILE, readRaceRoster } from '../../support/raceFiles';
import { raceAfter } from '../../support/toyGame';
import { useNotices } from '../../../src/store/notice';

vi.mock('../../../src/store/files', async (original) => ({ ...(await original<object>()), download: vi.fn() }));

const raceFiles: GameFiles = {
  readRoster(file) {
    const { value, ignored } = readRaceRoster(file);
    return { value: { system: 'race', title: value.name, text: JSON.stringify(value) }, ignored };
  },
  readMap: vi.fn(),
  addPack: (...pack) => addFile('packs', ...pack),
  showSheets: vi.fn(),
  reload: vi.fn(),
  show: vi.fn(),
};
const RACE = { system: 'race', name: 'Race', loadGame: async () => filedRace, loadFiles: async () => raceFiles };

beforeEach(() => {
  vi.clearAllMocks();
  startLibrary([IRONSPRUE, RACE]);
});

const RACE_SAVE = writeSave(raceAfter([{ type: 'pick', face: 1 }, { type: 'pick', face: 2 }, { type: 'walk' }]).save);
const RACE_FILES = [RACE_SAVE, RACE_ROSTER_FILE, RACE_PACK_FILE];
const OWN_FILES = [
  sample('overwatch'),
  readFileSync(`${SAMPLES}roster.json`, 'utf8'),
  edited('rules', (pack) => (pack.name = 'House rules')),
];

async function bring(...texts: string[]) {
  await importFiles(texts.map((text) => new File([text], 'file.json')));
  const { receipt } = useReceipt.getState();
  return [receiptText(receipt), ...receipt.refusals].join(' ');
}

const downloaded = () => vi.mocked(download).mock.lastCall[1] as string;
const backup = () => backUp().then(downloaded);
const backupOf = (...texts: string[]) => {
  const [games, rosters, packs] = texts.map((text) => [{ title: 'Theirs', savedAt: 5, text }]);
  return writeBackup({ games, rosters: rosters ?? [], packs: packs ?? [], runs: [] })[0];
};
const filesOf = async (system: string, shelf: Shelf) => withStorageKeys(system, shelf, await latestFiles(shelf));
const titlesOf = async (system: string, shelf: Shelf) => (await filesOf(system, shelf)).map(({ file }) => file.title);
const listed = () => loadLibrary().then(() => useLibrary.getState().games);

test('each game has only its own rosters and packs, also after a mixed backup is restored', async () => {
  const shelves = () =>
    Promise.all(['ironsprue', 'race'].flatMap((system) => [titlesOf(system, 'rosters'), titlesOf(system, 'packs')]));
  const all = '2 games, 2 rosters and 2 packs';
  expect(await bring(...OWN_FILES, ...RACE_FILES)).toBe(`Added ${all}.`);
  const expected = [[JSON.parse(OWN_FILES[1]).name], ['House rules'], ['Hares'], ['Race']];
  expect(await shelves()).toEqual(expected);
  expect(raceFiles.reload).toHaveBeenCalledWith('rosters');
  const text = await backup();
  await emptyStorage();
  expect(await bring(text)).toBe(`Added ${all}.`);
  expect(await shelves()).toEqual(expected);
  expect(await backup()).toBe(text);
  expect(await bring(text)).toBe(`Nothing was added. Here already: ${all}.`);
});

test('a listing with no system is the first game’s', async () => {
  await putFile('packs', { key: 'old', revision: 1, savedAt: 1, title: 'Old', text: sample('rules') });
  expect([await titlesOf('ironsprue', 'packs'), await titlesOf('race', 'packs')]).toEqual([['Old'], []]);
});

test('a second game’s save is listed in its own words, renamed, and read without the first game’s code', async () => {
  const loadGame = vi.fn();
  startLibrary([{ ...IRONSPRUE, loadGame, loadFiles: loadGame }, RACE]);
  await bring(RACE_SAVE);
  await renameGame((await listed())[0].key, 'Sunday');
  expect(await listed()).toMatchObject([{ system: 'race', title: 'Sunday', game: { progress: '1 : 0' } }]);
  expect((await readStored((await latestFiles('games'))[0])).game).toBe(filedRace);
  expect(loadGame).not.toHaveBeenCalled();
});

test('a second game’s secret leaves in no export and no backup', async () => {
  await bring(writeSave(raceAfter([{ type: 'pick', face: 4 }]).save));
  const [{ key, text }] = await latestFiles('games');
  expect(text).toContain('picked');
  await exportStored(key);
  await vi.waitFor(() => expect(downloaded()).toBe(writeSave(raceAfter().save)));
  expect(await backup()).not.toContain('picked');
});

test('a deleted or damaged file stays its own game’s', async () => {
  const newer = RACE_ROSTER_FILE.replace('"version":1', '"version":2');
  expect(await bring(backupOf(RACE_SAVE, newer))).toContain('Set aside as damaged: 1 roster.');
  const [{ storageKey, file }] = await filesOf('race', 'rosters');
  await bringBack(deleteFile(storageKey, file));
  expect([await titlesOf('ironsprue', 'rosters'), await titlesOf('race', 'rosters')]).toEqual([[], ['Theirs']]);
});

test('sheets go to the game whose screen is open', async () => {
  useScreen.setState({ system: 'race' });
  await importFiles([new File(['id'], 'runners.csv')]);
  expect(raceFiles.showSheets).toHaveBeenCalledWith([expect.objectContaining({ name: 'runners.csv' })]);
});

test.each(RACE_FILES)('a file of a game that this version lacks is refused by name: %#', async (text) => {
  startLibrary([IRONSPRUE]);
  expect(await bring(text)).toBe(
    'Nothing was added. file.json was not imported. This file is for the game "race", which this version of Ironsprue does not have.',
  );
});

test('such files in a backup are kept letter for letter, and open once a version has their game', async () => {
  startLibrary([IRONSPRUE]);
  const text = backupOf(...RACE_FILES.map((file) => ` ${file}\r\n`));
  const all = '1 game, 1 roster and 1 pack';
  expect(await bring(text)).toBe(`Added ${all}. Kept for a newer version: ${all}.`);
  expect(await bring(text)).toBe(`Nothing was added. Here already: ${all}.`);
  expect([await titlesOf('ironsprue', 'rosters'), await titlesOf('ironsprue', 'packs')]).toEqual([[], []]);
  const [{ key, damage }] = await listed();
  expect(damage).toContain('"race"');
  await renameGame(key, 'Mine');
  await deleteGame(key);
  await undoDelete();
  expect(await backup()).toBe(text);

  startLibrary([IRONSPRUE, RACE]);
  expect((await listed())[0].damage).toBeUndefined();
  expect(await titlesOf('race', 'rosters')).toEqual(['Theirs']);
  await readStored((await latestFiles('games'))[0]);
  expect(await listed()).toMatchObject([{ game: { players: 'Hare against Tortoise' } }]);
  expect(readBackup(await backup())).toEqual(readBackup(text));
});

test('a backup still gets out when a game’s code cannot be fetched, less any game with a secret, which it names', async () => {
  await bring(writeSave(raceAfter([{ type: 'pick', face: 4 }], 'secret').save));
  await bring(RACE_SAVE);
  startLibrary([IRONSPRUE, { ...RACE, loadGame: () => Promise.reject(new TypeError('Failed to fetch')) }]);
  expect(readBackup(await backup()).games.map(({ text }) => text)).toEqual([RACE_SAVE]);
  expect(useNotices.getState().notices.at(-1).message).toContain('holds a secret, and is not in the backup');
});

test('a game whose code cannot be fetched has no file set aside as damaged', async () => {
  await bring(RACE_SAVE);
  startLibrary([IRONSPRUE, { ...RACE, loadGame: () => Promise.reject(new TypeError('Failed to fetch')) }]);
  await expect(readStored((await latestFiles('games'))[0])).rejects.toThrow('could not be fetched');
  expect(await bring(backupOf(RACE_SAVE))).toMatch(
    /^Nothing was added\. .* could not be fetched\. .* Keep the file\.$/,
  );
  await whenSaved();
  expect((await listed()).map(({ damage }) => damage)).toEqual([undefined]);
});
