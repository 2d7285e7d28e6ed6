import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { soak } from '../../src/cli/soakProgram';
import { readSave } from '../../src/games/ironsprue/files/read';
import { standardPack } from '../../src/games/ironsprue/files/standardPack';
import { soakGame } from '../../src/games/ironsprue/trials/soakGame';
import { call, captured, scratch } from './call';

test('--version prints the version alone', async () => {
  expect(await call('--version')).toEqual({ code: 0, out: `${manifest.version}\n`, err: '' });
});

test('--help names the commands and the default port', async () => {
  expect(await call('--help')).toEqual({ code: 0, out: expect.stringMatching(/7420.*check.*odds/s), err: '' });
});

test.each([
  ['chekc x', /unknown command 'chekc'/],
  ['--colour', /unknown option/],
  ['--port 70000', /whole number from 0 to 65535/],
  ['--port', /argument missing/],
  ['check', /missing required argument 'file'/],
  ['replay a b', /too many arguments/],
])('ironsprue %s is a wrong call', async (args, message) => {
  expect(await call(...args.split(' '))).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
});

test('serving a game that was never built says how to build it', async () => {
  expect(await call('--no-open')).toEqual({ code: 1, out: '', err: expect.stringContaining('npm run build') });
});

test('the soak goes on past a failure, names its seed and keeps its save', async () => {
  const folder = scratch();
  const breaking = (seed: string) =>
    soakGame(standardPack, seed, ({ save }) => {
      if (seed === '7' && save.record.length === 1) throw new Error('a planted fault');
    });
  const { code, out } = await captured((terminal) =>
    soak(['--games=2', '--seed=7', `--saves=${folder}`], terminal, breaking),
  );
  expect(code).toBe(1);
  expect(out).toMatch(/^Seed 7 failed .*a planted fault\n.*--games 1 --seed 7\n.*\nMatches: 2\. .* Failures: 1\.\n$/);
  expect(readSave(readFileSync(`${folder}/soak-7.json`)).save.seed).toBe('7');
});
