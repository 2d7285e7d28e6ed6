import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standardPack } from '../../src/games/ironsprue/files/standardPack';
import { call, fileOf, scratch } from './call';

test.each(['first-release', 'First-Release'])('--rules %s is the first release’s pack', async (name) => {
  const { code, out } = await call('rules', 'export', '--rules', name);
  expect([code, JSON.parse(out).name]).toEqual([0, 'First release']);
});

test('the studies and check take the first release’s pack by its name too', async () => {
  const written = await call('rosters', '--rules', 'first-release', '--into', scratch(), '--json');
  const { files } = JSON.parse(written.out);
  expect(files).toHaveLength(1);
  expect(await call('check', files[0], '--rules', 'first-release')).toMatchObject({ code: 0 });
  expect(await call('settings', '--rules', 'first-release')).toMatchObject({ code: 0 });
});

test('a pack keeps its own ready-made rosters through a workbook', async () => {
  const rosters = [{ ...standardPack.rosters[0], name: 'Mine' }];
  const [pack, book] = [fileOf(JSON.stringify({ ...standardPack, rosters })), join(scratch(), 'book.xlsx')];
  await call('rules', 'export', '--rules', pack, '--xlsx', book);
  expect(JSON.parse((await call('rules', 'import', book, '--rules', pack)).out).rosters).toEqual(rosters);
});
