import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { standardPack } from '../../src/games/ironsprue/files/standardPack';
import { edited, sample, SAMPLES } from '../saves/samples';
import { call, fileOf, scratch } from './call';

test.each([
  ['map', 'map', /^A sound map: Quarry, with 4 zones\.\n$/],
  ['rules', 'rules', /^A sound rules pack: Standard, with 4 maps and \d+ pilots\.\n$/],
  ['finished', 'save', /^A sound saved game: First against Second, won by Second after \d+ decisions\.\n$/],
  ['overwatch', 'save', /^A sound saved game: First against Second, unfinished after \d+ decisions\.\n$/],
])('check says what %s.json is', async (name, kind, sentence) => {
  const path = `${SAMPLES}${name}.json`;
  expect(await call('check', path)).toEqual({ code: 0, out: expect.stringMatching(sentence), err: '' });
  expect(JSON.parse((await call('check', path, '--json')).out)).toMatchObject({ sound: true, kind });
});

test('the standard pack is sound', async () => {
  expect(await call('check', fileOf(JSON.stringify(standardPack)))).toMatchObject({ code: 0, err: '' });
});

test('a file is known by its content, whatever its name, and --json may come first', async () => {
  const { out } = await call('--json', 'check', fileOf(sample('map'), 'my save.txt'));
  expect(JSON.parse(out).kind).toBe('map');
});

test("a file's control characters never reach the terminal", async () => {
  const { out } = await call('check', fileOf(edited('map', (map) => (map.name = '\u001b[2JPit'))));
  expect(out).toContain('\uFFFD[2JPit');
});

function hugeFile() {
  const path = fileOf('');
  truncateSync(path, 30 * 2 ** 20);
  return path;
}

test.each([
  ['a missing file', () => `${scratch()}/gone.json`, 'There is no such file.'],
  ['a folder', scratch, 'This is a folder, not a file.'],
  ['a huge file', hugeFile, 'The file is 30 MB, and the limit is 20 MB.'],
  [
    'an archive',
    () => fileOf('PK\x03\x04\x14\0'),
    'This is not an Ironsprue file, but a ZIP archive. Unpack it, and use the files inside. A workbook goes to Spreadsheets in the Workshop, or to "ironsprue rules import".',
  ],
  ['an empty file', () => fileOf(''), 'The file is empty.'],
  [
    'half a save',
    () => fileOf(sample('finished').slice(0, 5000)),
    'The file is cut off: it ends in the middle of its data.',
  ],
])('%s fails the check with one line', async (_, make, message) => {
  const path = make();
  expect(await call('check', path)).toEqual({ code: 1, out: '', err: `${path}: ${message}\n` });
  const { code, out } = await call('check', path, '--json');
  expect({ code, ...JSON.parse(out) }).toEqual({ code: 1, sound: false, message });
});

test('several files are each named, and a bad one fails the call without stopping it', async () => {
  const [map, gone] = [`${SAMPLES}map.json`, `${scratch()}/gone.json`];
  const line = `${map}: A sound map: Quarry, with 4 zones.\n`;
  const err = `${gone}: There is no such file.\n`;
  expect(await call('check', map, map)).toEqual({ code: 0, out: line + line, err: '' });
  expect(await call('check', gone, map, gone)).toEqual({ code: 1, out: line, err: err + err });
  const { out, ...rest } = await call('check', gone, map, '--json');
  expect(rest).toEqual({ code: 1, err });
  expect(JSON.parse(out)).toEqual([
    { file: gone, sound: false, message: 'There is no such file.' },
    { file: map, ...JSON.parse((await call('check', map, '--json')).out) },
  ]);
});
