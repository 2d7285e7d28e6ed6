import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standardPack } from '../../src/games/ironsprue/files/standardPack';
import { call, fileOf, scratch } from './call';

test.each(['first-release', 'First-Release'])('--rules %s is the first release’s pack', async (name) => {
  const { code, out } = await call('rules', 'export', '--rules', name);
  expect([code, JSON.parse(out).name]).toEqual([0, 'First release']);
});

test('a pack keeps its own ready-made rosters through a workbook', async () => {
  const rosters = [{ ...standardPack.rosters[0], name: 'Mine' }];
  const [pack, book] = [fileOf(JSON.stringify({ ...standardPack, rosters })), join(scratch(), 'book.xlsx')];
  await call('rules', 'export', '--rules', pack, '--xlsx', book);
  expect(JSON.parse((await call('rules', 'import', book, '--rules', pack)).out).rosters).toEqual(rosters);
});
