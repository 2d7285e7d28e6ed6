import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { searchCommand } from '../../../src/cli/studies/search';
import { runProgram } from '../../../src/cli/terminal';
import { standardPack } from '../../../src/games/overcharge/files/standardPack';
import { call, captured, fileOf, scratch } from '../call';
import { inProcess } from './call';

const search = (...args: string[]) =>
  captured((terminal) =>
    runProgram(searchCommand(terminal, inProcess), ['--seed', 's', '--bot', 'random', ...args], terminal),
  );

const rosters = async (...args: string[]): Promise<string[]> =>
  JSON.parse((await call('rosters', '--into', join(scratch(), 'new'), '--json', ...args)).out).files;

test.each(['ironsprue', 'tandem', 'overcharge'])(
  '%s: a ready-made roster is written, and a counter to it is found',
  async (system) => {
    const [first] = await rosters('--system', system);
    expect(await call('check', first)).toMatchObject({ code: 0 });
    const saved = join(scratch(), 'found.json');
    const { code, out } = await search('--games', '20', '--beat', first, '--json', '--save', saved);
    const found = JSON.parse(out);
    expect([code, found]).toMatchObject([0, { confirmed: true, freshGames: 4, winRate: found.wins / 4 }]);
    expect(found.low).toBeLessThan(found.high);
    expect(JSON.parse(readFileSync(saved, 'utf8'))).toEqual(found.roster);
    expect(await call('check', saved)).toMatchObject({ code: 0 });
  },
);

test('the output is the same for any number of workers', async () => {
  const by = (workers: string) => search('--system', 'tandem', '--level', '1', '--games', '48', '--workers', workers);
  const { out } = await by('1');
  expect(out).toMatch(/^The best found wins [\d.]+% against 6 rosters\.\nIt is the best of \d+ rosters tried/);
  expect((await by('3')).out).toBe(out);
});

test.each([
  [['--games', '19'], /needs a budget of \d+ to/],
  [['--games', '100', '--level', '1'], /This game has no level 1/],
  [['--games', '100', '--bot', 'nobody'], /There is no bot "nobody"/],
])('%j is refused before any game', async (args, message) => {
  expect(await search(...args)).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
});

test('rosters that share a name get a file each, and no name leads out of the folder', async () => {
  const names = ['../Up', 'UP', 'up 2', '!'];
  const squads = names.map((name, at) => ({ ...standardPack.squads[0], id: `squad-${at}`, name }));
  const files = await rosters('--system', 'overcharge', '--rules', fileOf(JSON.stringify({ ...standardPack, squads })));
  expect(files.map((path) => basename(path, '.roster.json'))).toEqual(['up', 'up-2', 'up-2-2', 'ironsprue']);
  expect(files.map((path) => JSON.parse(readFileSync(path, 'utf8')).name)).toEqual(names);
});
