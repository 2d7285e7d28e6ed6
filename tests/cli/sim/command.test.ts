import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { progressBar } from '../../../src/cli/sim/progress';
import { readSave } from '../../../src/games/ironsprue/files/read';
import { rosterOf, writeRoster } from '../../../src/games/ironsprue/files/roster';
import { call, fileOf, scratch } from '../call';
import { build, PACK } from '../../support/pack';
import { packFile, sim } from './call';

const shard = async (share: string, ...args: string[]) => fileOf((await sim(`--shard=${share}`, ...args)).out);

test('the result does not depend on the workers, and timings stay out of it', async () => {
  const alone = await sim('--workers=1', '--shard=1/1');
  expect(alone).toMatchObject({ code: 0, err: expect.stringMatching(/\[#+\] 7\/7 games in /) });
  expect((await sim('--workers=4', '--shard=1/1')).out).toBe(alone.out);
  expect(JSON.parse((await sim('--seed=t', '--json')).out).maps).not.toEqual(JSON.parse(alone.out).maps);
});

test('shards, empty ones too, merge in any order into the bytes of the whole', async () => {
  const files = await Promise.all([5, 2, 1, 4, 3].map((index) => shard(`${index}/5`)));
  expect(files.map((file) => JSON.parse(readFileSync(file, 'utf8')).games)).toEqual([1, 2, 0, 2, 2]);
  for (const form of [[], ['--json'], ['--csv']]) {
    expect(await call('merge', ...files, ...form)).toEqual({ code: 0, out: (await sim(...form)).out, err: '' });
  }
});

test('a merge refuses shards that are missing, repeated, foreign or changed', async () => {
  const [first, second] = [await shard('1/3'), await shard('2/3')];
  const edited = JSON.parse(readFileSync(second, 'utf8'));
  edited.shard.tally.pairs++;
  const cases: [string[], RegExp][] = [
    [[first], /Of 3 shards, 2 and 3 are missing/],
    [[first, second, first], /Shard 1 was already given/],
    [[first, await shard('2/4', '--seed=t')], /differ in seed and number of shards\./],
    [[first, await shard('2/3', `--rules=${packFile(PACK)}`)], /differ in rules pack\./],
    [[first, fileOf(JSON.stringify(edited))], /changed after it was played/],
    [[packFile()], /not a shard/],
    [[fileOf('')], /empty/],
  ];
  for (const [files, message] of cases) {
    expect(await call('merge', ...files)).toEqual({ code: 1, out: '', err: expect.stringMatching(message) });
  }
  expect((await call('check', first)).out).toMatch(/^A sound shard: 1 of 3/);
});

test('a roster follows its bot from seat to seat, and saving changes no result', async () => {
  const [folder, mine] = [join(scratch(), 'new'), ['W', 'X', 'Y', 'Z'].map((id) => build(id, { rightHand: 'axe' }))];
  const args = ['--games=2', `--roster=${fileOf(writeRoster(rosterOf('=Axes\u202e', mine)))}`];
  const { out } = await sim(...args, `--saves=${folder}`);
  expect(out).toBe((await sim(...args)).out);
  expect(out).not.toContain('\u202e');
  const games = readdirSync(folder).map((name) => readSave(readFileSync(join(folder, name))));
  expect(games.map(({ state }) => state.players.map(({ roster }) => roster[0]?.rightHand))).toEqual([
    ['axe', 'rifle'],
    ['rifle', 'axe'],
  ]);
  expect(games[0]?.save.seed).not.toBe(games[1]?.save.seed);
  const cells = Papa.parse<string[]>((await sim(...args, '--csv')).out).data.flat();
  expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
});

test('two packs are each played in full, and the change is told', async () => {
  const { out, err } = await sim('--games=4', `--against=${packFile({ ...PACK, name: 'Long' })}`);
  expect(err).toContain('8/8 games');
  expect(out).toMatch(/== Test ==\n4 bot games.*== Long ==\n4 bot games.*In Long: Rounds in a game: 1 → \d+/s);
  expect(out).toMatch(/Kills in a game .* 2–3\.5 +too few games to tell/);
});

test.each([
  ['--games=0', /whole number from 1/],
  ['--seed=', /--seed is empty/],
  [`--seed=${'s'.repeat(101)}`, /at most 100/],
  ['--bots=random,rookie', /The bots are random, veteran, ace/],
  ['--bots=ace,ace,ace', /one value, or two/],
  ['--budget=5', /for ace/],
  ['--map=field,moon', /no map "moon", only field/],
  ['--shard=0/2', /like 2\/8/],
  ['--shard=3/2', /like 2\/8/],
  ['--workers=0', /whole number from 1/],
  ['--teams=mine', /drawn, bots/],
  ['--csv --json', /cannot be used with/],
  ['--random-builds --roster=a', /cannot be used with/],
  ['--roster=a --roster=b --roster=c', /once or twice/],
])('sim %s is a wrong call', async (args, message) => {
  expect(await sim(...args.split(' '))).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
});

test('a bad file is named before any game is played', async () => {
  const twins = fileOf(writeRoster(rosterOf('Twins', new Array(4).fill(build('W')))), 'twins.json');
  const cases: [string, RegExp][] = [
    [`--roster=${twins}`, /^\S*twins\.json: This roster may not be fielded under Test\.\nB/],
    [`--against=${twins}`, /^\S*twins\.json: This is a roster, not a rules pack/],
    ['--rules=nowhere.json', /^nowhere\.json: There is no such file/],
    [`--saves=${twins}`, /^Saves cannot be written .* a file is in the way/],
  ];
  for (const [arg, message] of cases) {
    expect(await sim(arg)).toEqual({ code: 1, out: '', err: expect.stringMatching(message) });
  }
});

test('the bar is drawn over on a screen, and seldom in a log', () => {
  const drawn = (columns?: number) => {
    let [text, clock] = ['', 0];
    const bar = progressBar({ out: () => {}, err: (more) => (text += more), columns }, 10, () => clock);
    for (; clock < 10_000;) bar.show((clock += 1000) / 1000);
    bar.close();
    return text;
  };
  expect(drawn().split('\n')).toEqual([
    '[############------------] 5/10 games, 1 a second, 5.0 s to go',
    '[########################] 10/10 games in 10 s, 1 a second',
    '',
  ]);
  expect(drawn(80).match(/\r|\n/g)?.join('')).toBe(`${'\r'.repeat(12)}\n`);
});

test('a map may be given by its name, in any letter case', async () => {
  expect(await sim('--map=FIELD', '--json')).toMatchObject({ code: 0, out: (await sim('--map=field', '--json')).out });
});
