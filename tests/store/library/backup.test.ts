import '../../support/storage';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeBackup } from '../../../src/saves/backup';
import { checkSize, MOST_BACKUP_BYTES, MOST_BYTES } from '../../../src/saves/fileSize';
import { readBackup } from '../../../src/saves/readFile';
import { readRoster, readSave, readSoundPack } from '../../../src/games/ironsprue/files/read';
import { contentsOf } from '../../../src/store/library/contents';
import { call, fileOf } from '../../cli/call';
import { playOn } from '../../games/ironsprue/files/playOn';
import { edited, sample, SAMPLES } from '../../saves/samples';
import { readWhole } from '../../saves/readWhole';

const FROZEN = `${SAMPLES}backup.json`;
const frozen = readFileSync(FROZEN, 'utf8');
const entry = (text: string) => ({ title: '鉄 "one"', savedAt: 5, text });

test('a version-1 backup gives a game that plays to its end, a damaged game, a roster and a pack', () => {
  const { games, rosters, packs } = readBackup(frozen);
  expect(playOn(readSave(games[0].text)).state.phase).toBe('over');
  expect(() => readSave(games[1].text)).toThrow('cut off');
  expect(readRoster(rosters[0].text).name).toBe('Équipe 鉄');
  expect(readSoundPack(packs[0].text).value.kits).toHaveLength(4);
});

test('check counts what a backup holds, and names what is damaged', async () => {
  const out = 'A sound backup: 2 games, 1 roster and 1 pack; damaged: Half a game.\n';
  expect(await call('check', FROZEN)).toEqual({ code: 0, out, err: '' });
});

test('any text comes back from a backup exactly', () => {
  const backup = {
    games: ['', '\0\r\n\ud800"\\', '['.repeat(500)].map(entry),
    rosters: [],
    packs: [entry('p')],
    runs: [entry('r')],
  };
  expect(writeBackup(backup).map(readBackup)).toMatchObject([backup]);
});

test('a library too large for one backup is shared among several, each within the limit', () => {
  const backup = {
    games: ['鉄', 'b', 'c'].map((letter) => entry(letter.repeat(250))),
    rosters: [entry('d')],
    packs: [],
    runs: [],
  };
  const files = writeBackup(backup, 1100);
  expect(files.map((file) => Buffer.byteLength(file) <= 1100)).toEqual([true, true]);
  expect(files.flatMap((file) => readBackup(file).games)).toEqual(backup.games);
  expect(files.flatMap((file) => readBackup(file).rosters)).toEqual(backup.rosters);
});

test('a backup may be larger than a save, in UTF-16 and with its format last', async () => {
  const games = [entry('x'.repeat(MOST_BYTES / 2))];
  const text = JSON.stringify({ games, rosters: [], version: 1, format: 'ironsprue/backup' });
  const { out } = await call('check', fileOf(Buffer.from(`\uFEFF${text}`, 'utf16le') as any), '--json');
  expect(JSON.parse(out)).toMatchObject({ sound: true, kind: 'backup', games: 1 });
});

test('a backup has a limit too, and a save does not gain it by naming the format', () => {
  expect(() => checkSize(MOST_BACKUP_BYTES + 1, frozen.slice(0, 100))).toThrow('401 MB, and the limit is 400 MB');
  const save = edited('overwatch', (save) => (save.id = 'ironsprue/backup')) + ' '.repeat(MOST_BYTES);
  expect(() => readWhole(save)).toThrow('the limit is 20 MB');
});

test.each([
  ['cut off', frozen.slice(0, 3000), 'The file is cut off'],
  ['newer', frozen.replace('"version": 1', '"version": 2'), 'This backup is in format version 2'],
  ['edited', frozen.replace('"text":', '"txt":'), 'At games[0].text: it is missing'],
])('a backup that is %s is refused with the cause', (_, text, message) => {
  expect(() => readWhole(text)).toThrow(message);
});

test('a game is the same game however its file was laid out, and a damaged one keeps its text', async () => {
  const stored = (text: string) => contentsOf('games', entry(text));
  expect(await stored(edited('overwatch', () => null))).toEqual(await stored(sample('overwatch')));
  expect(await stored('{"format"')).toMatchObject({ text: '{"format"', damage: expect.stringContaining('cut off') });
});

test('the list of games says which have notes or a review', async () => {
  const written = async (change: object) =>
    (await contentsOf('games', entry(edited('finished', (save) => Object.assign(save, change))))).game?.written;
  const reviews = [{ game: 0, side: 0, ratings: { dice: 4 }, decidingPart: '' }];
  expect(await written({ notes: [], reviews: [] })).toBe('');
  expect(await written({ notes: [{ at: 1, text: 'Slow' }], reviews })).toBe('1 note · rated');
});
