import { notices, storedSaves } from './match/table';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openBattle, openBattleReplay } from '../../src/games/campaign/battles';
import { campaign } from '../../src/games/campaign/files/game';
import { writeSave } from '../../src/saves/save';
import { useUnsaved, whenSaved } from '../../src/store/autosave';
import { download } from '../../src/store/files';
import { backUp } from '../../src/store/library/exporting';
import { startLibrary } from '../../src/store/library/games';
import { importFiles } from '../../src/store/library/importing';
import { deleteGame, renameGame, undoDelete } from '../../src/store/library/library';
import { annotate, commit, give, wholeMatch } from '../../src/store/match/commands';
import { closeMatch, openMatch, useOpenMatch } from '../../src/store/openMatch';
import { exportGame, openStoredGame, resumeGame } from '../../src/store/resumeGame';
import { playOnFromHere } from '../../src/store/startMatch';
import { latestFiles, listings, putFile, storedFile } from '../../src/store/storage';
import { atBattle, foughtOn, WITHDRAW } from '../support/campaignMatches';
import { emptyStorage, IRONSPRUE } from '../support/storage';

vi.mock('../../src/store/screen', async (original) => ({ ...(await original<object>()), goTo: vi.fn() }));
vi.mock('../../src/store/files', async (original) => ({ ...(await original<object>()), download: vi.fn() }));

const waiting = atBattle(2);
const current = () => useOpenMatch.getState()!;
const shown = () => [current().game.rules.system, current().outer?.number];
const playOn = () => commit(current(), foughtOn(current().getState().match, 1));
const wholeText = () => writeSave(wholeMatch(current()).save);
const outcomes = () => wholeMatch(current()).save.record.filter(({ command }) => command.type === 'endBattle').length;

async function storedTexts() {
  await whenSaved();
  return (await latestFiles('games')).map(({ text }) => text);
}

async function reload() {
  closeMatch();
  await openStoredGame();
}

/** The names of the pieces that are written while `act` runs. */
async function piecesWritten(act: () => unknown) {
  await whenSaved();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  act();
  await whenSaved();
  const names = put.mock.calls.flatMap(([, key]) => (Array.isArray(key) ? key[1] : []));
  put.mockRestore();
  return names;
}

beforeEach(() => {
  startLibrary([
    IRONSPRUE,
    { system: 'campaign', name: 'Campaign', loadGame: async () => campaign, loadFiles: vi.fn() },
  ]);
  vi.mocked(download).mockClear();
  openBattle(openMatch(waiting));
});
afterEach(closeMatch);

test('a battle is stored inside its story’s one file, and a reload comes back to it', async () => {
  playOn();
  const text = wholeText();
  await reload();
  expect([shown(), JSON.parse(wholeText()), await storedTexts()]).toEqual([['ironsprue', 2], JSON.parse(text), [text]]);
});

test('a reload stays with the story, but Continue goes to the battle, and Replay to the journal', async () => {
  const { key } = current().storageKey!;
  current().outer!.leave();
  await reload();
  expect(shown()).toEqual(['campaign', undefined]);
  await resumeGame(key);
  expect(shown()).toEqual(['ironsprue', 2]);
  await openStoredGame(key);
  expect(shown()).toEqual(['campaign', undefined]);
});

test('the outcome is handed back once, whatever is clicked or reloaded', async () => {
  give(current(), 1, [WITHDRAW]);
  await reload();
  const { outer } = current();
  expect(outcomes()).toBe(1);
  outer!.leave();
  outer!.leave();
  await reload();
  openBattleReplay(current(), 2);
  current().outer!.leave();
  expect([outcomes(), shown(), notices()]).toEqual([2, ['campaign', undefined], []]);
});

test('a decision writes only what it changed', async () => {
  expect(await piecesWritten(playOn)).toEqual(['inner 2']);
  current().outer!.leave();
  const narrate = () => give(current(), waiting.state.decisions, [{ type: 'narrate', by: 'players', text: 'Rain.' }]);
  expect((await piecesWritten(narrate)).filter((name) => name !== 'sealed')).toEqual([
    expect.stringMatching(/^record /),
  ]);
  expect(await storedTexts()).toEqual([wholeText()]);
});

test('a note on a finished battle stays in it, and a branch from it stands alone', async () => {
  current().outer!.leave();
  openBattleReplay(current(), 1);
  annotate(current(), { notes: [{ at: 3, text: 'Too far forward.' }] });
  playOnFromHere(current());
  expect(shown()).toEqual(['ironsprue', undefined]);
  const saves = await storedSaves();
  expect(saves.map(({ system }) => system).sort()).toEqual(['campaign', 'ironsprue']);
  expect(saves.find(({ inner }) => inner).inner[0].save.notes).toHaveLength(1);
});

test('renaming, deleting and bringing back keep it whole, and a deleted file leaves no pieces', async () => {
  const { key } = current().storageKey!;
  await renameGame(key, 'The long way');
  await reload();
  playOn();
  const text = wholeText();
  expect([JSON.parse(text).title, await storedTexts()]).toEqual(['The long way', [text]]);
  await deleteGame(key);
  const db = await (await import('idb')).openDB('ironsprue');
  expect(await db.count('pieces')).toBe(0);
  db.close();
  await undoDelete();
  await resumeGame(key);
  playOn();
  expect(await storedTexts()).toEqual([wholeText()]);
});

test('an export from a battle and a backup both hold the whole story, which is known when it comes back', async () => {
  const text = wholeText();
  exportGame();
  await backUp();
  const [exported, backup] = vi.mocked(download).mock.calls.map(([, content]) => new File([content], 'file.json'));
  expect(await exported!.text()).toBe(text);
  await emptyStorage();
  await importFiles([backup!, exported!]);
  expect(await storedSaves()).toEqual([JSON.parse(text)]);
});

test('if another tab has written meanwhile, this one goes on in a whole copy', async () => {
  await whenSaved();
  const theirs = (await storedFile('games', current().storageKey!.key))!;
  await putFile('games', { ...theirs, revision: 7 }, theirs.revision);
  playOn();
  expect((await storedTexts()).sort()).toEqual([theirs.text, wholeText()].sort());
  expect(notices()).toEqual([expect.stringContaining('changed in another tab')]);
});

test('a write that fails half way leaves the last good file, and the next makes up for it', async () => {
  const [good] = await storedTexts();
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...args) {
    if (this.name === 'gamesListed') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  give(current(), 1, [WITHDRAW]);
  expect([await storedTexts(), useUnsaved.getState().unsaved[0]?.file.text]).toEqual([[good], wholeText()]);
  full.mockRestore();
  current().outer!.leave();
  expect([await storedTexts(), await listings('games')]).toMatchObject([[wholeText()], { length: 1 }]);
});

test('what version 4 of the database stored is there after the upgrade', async () => {
  const { deleteDB, openDB } = await import('idb');
  await whenSaved();
  await deleteDB('ironsprue');
  const older = await openDB('ironsprue', 4, {
    upgrade(db) {
      for (const shelf of ['games', 'rosters', 'packs', 'runs', 'deleted']) {
        const files = db.createObjectStore(shelf, { keyPath: 'key' });
        files.createIndex('savedAt', 'savedAt');
        files.createIndex('id', 'game.id');
        db.createObjectStore(`${shelf}Listed`, { keyPath: 'key' });
      }
      db.createObjectStore('drafts');
    },
  });
  const listing = { key: 'old', revision: 3, savedAt: 5, title: 'Old' };
  const text = writeSave(current().getState().match.save);
  await Promise.all([older.put('games', { ...listing, text }), older.put('gamesListed', listing)]);
  older.close();
  playOn();
  expect(await storedTexts()).toEqual([wholeText(), text]);
  expect(await openStoredGame('old')).toBe(true);
});

test('a file that version 5 of the database stored in pieces is read whole', async () => {
  await whenSaved();
  const db = await (await import('idb')).openDB('ironsprue');
  const listing = { key: 'cut', revision: 3, savedAt: 5, title: 'Cut' };
  await db.put('games', { ...listing, text: '', pieceNames: ['start', 'inner 1', 'end'] });
  await db.put('gamesListed', listing);
  for (const [name, piece] of Object.entries({ end: '}', 'inner 1': '"a": 1', start: '{' }))
    await db.put('pieces', piece, ['cut', name]);
  db.close();
  expect((await storedFile('games', 'cut'))?.text).toBe('{"a": 1}');
});
