import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { seatedBot } from '../../../src/games/ironsprue/bots/bots';
import type { StartThread } from '../../../src/cli/sim/threads';
import { readSave } from '../../../src/games/ironsprue/files/read';
import { call, fileOf, scratch } from '../call';
import { inProcess, sim, simOn } from './call';

vi.mock(import('../../../src/games/ironsprue/bots/bots'), async (original) => {
  const bots = await original();
  const faulty: typeof seatedBot = (bot) => {
    const answer = bots.seatedBot(bot);
    return (scene, ...rest) => {
      if (scene.state.map === 'moor' && scene.state.round === 1) throw new Error('a planted fault');
      return answer(scene, ...rest);
    };
  };
  return { ...bots, seatedBot: faulty };
});

const SECOND_PAIR_FAILS = ['--games=5', '--map=field,moor'];
const failingInto =
  (folder: string): StartThread =>
  (orders) =>
    inProcess()({ ...orders, folder });

test('a failed game is counted and saved, and the rest are played', async () => {
  const folder = scratch();
  const { code, out, err } = await simOn(failingInto(folder), ...SECOND_PAIR_FAILS, '--json');
  const { games, failed, wins, draws, failures } = JSON.parse(out);
  expect([code, games, failed, wins[0] + wins[1] + draws]).toEqual([1, 5, 2, 3]);
  expect(failures).toEqual([3, 4].map((game) => ({ game, edition: 0, message: 'a planted fault' })));
  expect(err).toMatch(/Wrote 2 saves to sim-failures\n2 of 5 games failed\.\n$/);
  const saves = readdirSync(folder).map((name) => readSave(readFileSync(join(folder, name))));
  expect(saves.map(({ save, state }) => [save.seed, state.round, state.results])).toEqual([
    ['s/3', 1, []],
    ['s/4', 1, []],
  ]);
});

test('the result is printed even if a save cannot be written', async () => {
  expect(await simOn(failingInto(fileOf('')), ...SECOND_PAIR_FAILS)).toEqual({
    code: 1,
    out: expect.stringContaining('Game 3: a planted fault'),
    err: expect.stringContaining('Not every save could be written'),
  });
});

test('a merge fails as the whole would', async () => {
  const { out } = await sim('--games=2', '--map=moor', '--shard=1/1', `--saves=${scratch()}`);
  expect(await call('merge', fileOf(out))).toEqual({
    code: 1,
    out: expect.stringMatching(/No game has been finished.*Game 2: a planted fault/s),
    err: '2 of 2 games failed.\n',
  });
});

test('a worker that dies ends the batch, naming its games', async () => {
  const dying: StartThread = () => ({ run: () => Promise.reject(new Error('no memory')), stop: () => {} });
  expect(await simOn(dying)).toEqual({ code: 1, out: '', err: expect.stringMatching(/games 1 to 2: no memory\n$/) });
});
