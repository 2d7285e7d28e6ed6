import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { CLI_GAMES } from '../../../src/cli/games';
import { type RunOptions, simulate } from '../../../src/cli/sim/simulate';
import { runProgram } from '../../../src/cli/terminal';
import { openSave } from '../../../src/saves/openSave';
import { saveSchemaOf } from '../../../src/saves/save';
import { race, RACE_PACK } from '../../support/toyGame';
import { type RaceBatch, raceBatch, raceTrials } from '../../support/toyTrials';
import { call, captured, fileOf, scratch } from '../call';
import { inProcess, sim } from './call';

const simRace = (batch: RaceBatch, options: RunOptions = {}) =>
  captured((terminal) => {
    const action = () => simulate(raceTrials, batch, { workers: 3, ...options }, terminal, inProcess(raceTrials));
    return runProgram(new Command().action(action), [], terminal);
  });
const summaryOf = async (batch: RaceBatch) => JSON.parse((await simRace(batch, { json: true })).out);
const shardOf = async (batch: RaceBatch, index: number, count: number) =>
  fileOf((await simRace(batch, { shard: { index, count } })).out);

/** With Race in the list of games, of which a merge needs no more than this. */
function merge(...args: string[]) {
  const games = CLI_GAMES as object[];
  games.push({ system: 'race', trials: raceTrials, tunable: { matchups: [] }, duels: { topLevel: 0 } });
  return call('merge', ...args).finally(() => games.pop());
}

test('seats are swapped within each pair, and wins go to contenders', async () => {
  expect(await summaryOf(raceBatch('tortoise', 'hare'))).toMatchObject({
    games: 21,
    wins: [0, 21],
    opener: { wins: 10, losses: 11, noise: true },
    verdict: expect.stringMatching(/^hare won 100.0% of 21 games \(95% interval 83.9% to 100.0%\).*more than noise/),
  });
});

test('a second pack is compared on the same seeds', async () => {
  const dashes = async (goal: number) =>
    (await summaryOf(raceBatch('hare', 'hare', { against: { name: 'Other', goal } }))).changes[0];
  expect(await dashes(RACE_PACK.goal)).toMatchObject({ difference: 0, noise: true });
  expect((await dashes(2 * RACE_PACK.goal)).low).toBeGreaterThan(5);
});

test('shards name their game, and merge in any order into the bytes of the whole', async () => {
  const batch = raceBatch('hare', 'hare', { against: { name: 'Long', goal: 30 } });
  const files = await Promise.all([3, 1, 4, 2].map((index) => shardOf(batch, index, 4)));
  expect(JSON.parse(readFileSync(files[0], 'utf8'))).toMatchObject({ system: 'race', games: 6 });
  expect((await merge(...files)).out).toBe((await simRace(batch)).out);
  for (const form of ['json', 'csv']) {
    const { out } = await simRace(batch, { [form]: true });
    expect(await merge(...files, `--${form}`)).toEqual({ code: 0, out, err: '' });
  }
});

test('a merge refuses another set-up, another game, and a game that it does not know', async () => {
  const first = await shardOf(raceBatch('hare', 'hare'), 1, 2);
  const otherFace = await shardOf(raceBatch('hare', 'hare', { face: 1 }), 2, 2);
  const { out: ironsprue } = await sim('--games=2', '--shard=2/2');
  expect(JSON.parse(ironsprue)).not.toHaveProperty('system');
  expect((await merge(first, otherFace)).err).toMatch(/differ in face\./);
  expect((await merge(first, fileOf(ironsprue))).err).toMatch(/differ in game, /);
  expect(await call('merge', first)).toMatchObject({ code: 1, err: expect.stringMatching(/does not have/) });
});

test.each([
  ['breaks a rule', raceBatch('hare', 'cheat', { games: 2 }), /refused by rule R1/],
  ['never ends', raceBatch('tortoise', 'tortoise', { games: 2, pack: { name: 'Far', goal: 999 } }), /had not ended/],
])('a game that %s is counted as failed, and its save opens', async (_, batch, message) => {
  const saves = scratch();
  const { code, out } = await simRace(batch, { json: true, saves });
  const failures = [1, 2].map((game) => ({ game, message: expect.stringMatching(message) }));
  expect({ code, ...JSON.parse(out) }).toMatchObject({ code: 1, failed: 2, wins: [0, 0], failures });
  const read = (name: string) => saveSchemaOf(race).parse(JSON.parse(readFileSync(join(saves, name), 'utf8')));
  const opened = readdirSync(saves).map((name) => openSave(race, read(name)));
  expect(opened.map(({ save, state }) => [save.seed, state.open, state.winner])).toEqual([
    ['race/1', true, null],
    ['race/2', true, null],
  ]);
});
