import { expect, test } from 'vitest';
import { simCommand } from '../../../src/cli/campaign/sim';
import { runProgram } from '../../../src/cli/terminal';
import { campaignTrials } from '../../../src/games/campaign/trials/trials';
import { toyPack } from '../../games/campaign/trials/toy';
import { page, way } from '../../support/campaignGame';
import { call, captured, fileOf } from '../call';
import { inProcess, packFile } from './call';

const TOY = { ...toyPack(page('gate', [way('on', 'skirmish')])), id: 'toy', name: 'Toy rules' };
const sim = (...more: string[]) =>
  captured((terminal) => {
    const usual = ['--games=4', '--seed=1', `--rules=${packFile(TOY)}`];
    return runProgram(simCommand(terminal, inProcess(campaignTrials)), [...usual, ...more], terminal);
  });

test('--json gives the endings and the scenes', async () => {
  const json = JSON.parse((await sim('--json')).out);
  expect(json).toMatchObject({ games: 4, failed: 0, endings: { good: 4, bad: 0 }, scenes: 1, scenesReached: 1 });
});

test.each([
  [[], 'Bots reached 1 of 1 scene and 1 of 2 endings'],
  [['--operation= TEST '], 'skirmish'],
  [['--csv'], 'scenesReached'],
])('%j prints its tables', async (flags, text) => {
  const { out } = await sim(...flags);
  expect(out).toContain(text);
  expect(out).not.toMatch(/NaN|undefined/);
});

test("--operation plays a file in place of the pack's own", async () => {
  const [fleeing] = toyPack(page('gate', [way('on', 'lost')])).operations;
  const { out } = await sim('--json', '--operation', fileOf(JSON.stringify(fleeing)));
  expect(JSON.parse(out).endings).toEqual({ good: 0, bad: 4 });
});

test('shards merge into the whole', async () => {
  const shards = await Promise.all(['1/2', '2/2'].map(async (shard) => fileOf((await sim('--shard', shard)).out)));
  expect((await call('merge', ...shards, '--json')).out).toBe((await sim('--json')).out);
});

test.each([
  ['--operation=nowhere', '"nowhere" is not a file, nor an operation of Toy rules. It has test.'],
  ['--bots=ace', 'The bots are random, veteran.'],
  ['--map=flat', 'unknown option'],
])('%s is refused', async (flag, reason) => {
  const { out, err } = await sim(flag);
  expect(err).toContain(reason);
  expect(out).toBe('');
});
