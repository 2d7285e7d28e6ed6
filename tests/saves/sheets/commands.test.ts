import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standardPack } from '../../../src/games/ironsprue/files/standardPack';
import { call, fileOf, scratch } from '../../cli/call';
import { edited, FROZEN, FROZEN_PATH } from './sheet';
import { readSoundPack } from '../../../src/games/ironsprue/files/read';

const GUN = FROZEN.equipment.find(({ kind }) => kind === 'ranged')!;
const RENAMED = edited(({ heads }) => (heads[0]!.name = 'Голова'), FROZEN);
const importing = (sheet: string, ...more: string[]) =>
  call('rules', 'import', fileOf(sheet, 'a.csv'), '--rules', FROZEN_PATH, ...more);

test('rules export prints a pack that can be read', async () => {
  expect(readSoundPack((await call('rules', 'export')).out).value).toEqual(standardPack);
  expect(JSON.parse((await call('rules', 'export', '--rules', FROZEN_PATH)).out)).toEqual(FROZEN);
});

test('the eight sheets go out and come back as the same pack, byte for byte', async () => {
  const folder = join(scratch(), 'new', 'sheets');
  const { out } = await call('rules', 'export', '--csv', folder, '--json');
  expect(readdirSync(folder).sort().join(' ')).toBe(
    'arms.csv backs.csv chassis.csv equipment.csv heads.csv legs.csv loads.csv pilots.csv',
  );
  const { files } = JSON.parse(out) as { files: string[] };
  expect(await call('rules', 'import', ...files)).toEqual({ ...(await call('rules', 'export')), err: '0 changes.\n' });
});

test('rules import prints the changed pack, and tells the changes aside', async () => {
  const { code, out, err } = await importing(`ID;Pen\n${GUN.id};9,0`);
  expect(code).toBe(0);
  expect(readSoundPack(out).value.equipment).toContainEqual({ ...GUN, pen: 9 });
  expect(err).toMatch(new RegExp(`${GUN.name}: Pen \\d → 9\n1 change.\n$`));
});

test('bad cells and missing files are told together, and no pack is printed', async () => {
  const { code, out, err } = await importing(`ID,Pen\n${GUN.id},02-Jan`, 'gone.csv');
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toMatch(/row 2, column B \(Pen\).*date.*\ngone.csv: There is no such file.\n2 errors/);
  expect(JSON.parse((await importing(`ID,Pen\n${GUN.id},x`, '--json')).out)).toMatchObject({
    sound: false,
    faults: [{ sheet: 'equipment', row: 2, column: { letter: 'B', header: 'Pen' } }],
  });
});

test('sheets that break a kit are refused', async () => {
  const { code, out, err } = await importing(`ID,Weight cap\n${FROZEN.kits[0]?.chassis},1`);
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toContain(FROZEN.kits[0]?.name);
});

test('a bad folder or pack is a failure, and a wrong call is told apart from it', async () => {
  const file = fileOf('');
  expect(await call('rules', 'export', '--csv', file)).toMatchObject({
    code: 1,
    err: expect.stringContaining('not a folder') as string,
  });
  expect((await call('rules', 'export', '--rules', file)).err).toBe(`${file}: The file is empty.\n`);
  for (const args of [[], ['import'], ['export', '--csv'], ['burn']])
    expect((await call('rules', ...args)).code).toBe(2);
});

test('rules import can name the pack', async () => {
  const sheet = `ID,Pen\n${GUN.id},9`;
  expect(readSoundPack((await importing(sheet, '--name', 'Sharp')).out).value.name).toBe('Sharp');
  expect(await importing(sheet, '--name', ' ')).toMatchObject({ code: 2, out: '' });
});

const contentsOf = (folder: string) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

test('an export over an edited sheet writes nothing at all, unless it is forced', async () => {
  const folder = scratch();
  await call('rules', 'export', '--csv', folder);
  const fresh = contentsOf(folder);
  writeFileSync(join(folder, 'pilots.csv'), 'ID,Name\nmine,Mine');
  rmSync(join(folder, 'chassis.csv'));
  const before = contentsOf(folder);

  const { code, out, err } = await call('rules', 'export', '--csv', folder, '--xlsx', join(folder, 'all.xlsx'));
  expect({ code, out }).toEqual({ code: 1, out: '' });
  expect(err).toMatch(/^\S+pilots\.csv already exists.*\nNothing was written.*--force/);
  expect(contentsOf(folder)).toEqual(before);

  expect((await call('rules', 'export', '--csv', folder, '--force')).code).toBe(0);
  expect(contentsOf(folder)).toEqual(fresh);
});

test.each(['--csv', '--xlsx'])('an untouched %s export can be repeated, but not replaced by another', async (flag) => {
  const args = ['rules', 'export', flag, join(scratch(), 'out')];
  const first = await call(...args);
  expect(await call(...args)).toEqual({ ...first, code: 0 });
  expect((await call(...args, '--rules', fileOf(JSON.stringify(RENAMED)))).code).toBe(1);
});

test('not even a forced export writes part of its sheets, or over its own pack', async () => {
  const folder = scratch();
  mkdirSync(join(folder, 'pilots.csv'));
  expect((await call('rules', 'export', '--csv', folder, '--force')).err).toContain('is a folder, not a file');
  expect(readdirSync(folder)).toEqual(['pilots.csv']);

  const pack = fileOf(JSON.stringify(FROZEN));
  expect((await call('rules', 'export', '--rules', pack, '--xlsx', pack, '--force')).code).toBe(1);
  expect(JSON.parse(readFileSync(pack, 'utf8'))).toEqual(FROZEN);
});

test('a workbook goes out and comes back, whatever it is called', async () => {
  const book = join(scratch(), 'new', 'book');
  const { out } = await call('rules', 'export', '--rules', fileOf(JSON.stringify(RENAMED)), '--xlsx', book, '--json');
  expect(JSON.parse(out)).toEqual({ files: [book] });
  expect(JSON.parse((await call('rules', 'import', book, '--rules', FROZEN_PATH)).out)).toEqual(RENAMED);
});
