import { expect, test } from 'vitest';
import { simCommand } from '../../../src/cli/tandem/sim';
import { runProgram } from '../../../src/cli/terminal';
import { seededDice } from '../../../src/engine/core/dice';
import { dealCrews } from '../../../src/games/tandem/bots/deal';
import { rosterOf, writeRoster } from '../../../src/games/tandem/files/roster';
import { tandemTrials } from '../../../src/games/tandem/trials/trials';
import { BRIEF, edited } from '../../games/tandem/trials/batches';
import { call, captured, fileOf } from '../call';
import { inProcess, packFile } from './call';

const sim = (...args: string[]) =>
  captured((terminal) => {
    const usual = ['--games=5', '--seed=s', '--bots=random', `--rules=${packFile(BRIEF)}`];
    return runProgram(simCommand(terminal, inProcess(tandemTrials)), [...usual, ...args], terminal);
  });
const json = async (...args: string[]) => JSON.parse((await sim('--json', ...args)).out);
const roster = (level: number, crews: number) =>
  `--roster=${fileOf(writeRoster(rosterOf('Mine', level, dealCrews(BRIEF, level, crews, seededDice('r')))))}`;

test('single duels are the default, and the JSON has the fields that scripts depend on', async () => {
  expect(await json()).toMatchObject({
    mode: 'duel',
    games: 5,
    wins: [expect.any(Number), expect.any(Number)],
    draws: expect.any(Number),
    failed: 0,
    actionShare: { attack: expect.any(Number) },
    firstSideWinRate: expect.any(Number),
  });
});

test.each(['duel', 'career'])('the shards of a batch of %ss merge into the whole, in every form', async (mode) => {
  const args = [
    `--mode=${mode}`,
    '--games=3',
    `--against=${packFile(edited('weapons', 'beam-sword', { damage: '2d6' }))}`,
  ];
  const shards = await Promise.all([2, 1].map(async (at) => fileOf((await sim(...args, `--shard=${at}/2`)).out)));
  for (const form of [[], ['--json'], ['--csv']]) {
    const { out } = await sim(...args, ...form);
    expect(out).not.toMatch(/NaN|undefined/);
    expect(await call('merge', ...shards, ...form)).toEqual({ code: 0, out, err: '' });
  }
});

test('a roster sets the level of duels and the crews of a career, and fields its first crews', async () => {
  expect(await json(roster(3, 3))).toMatchObject({
    level: 3,
    crews: 2,
    failed: 0,
    contenders: [{ name: 'Mine' }, { name: 'Dealt crews' }],
  });
  expect(await json(roster(0, 3), '--mode=career', '--games=1')).toMatchObject({ level: 0, crews: 3, failed: 0 });
});

test('a map may be given by its name', async () => {
  expect((await json('--map=salt flats')).maps).toMatchObject([{ id: 'salt-flats', games: 5 }]);
});

test.each([
  ['--mode=sortie', /duel, career/],
  ['--bots=ace', /The bots are random, veteran/],
  ['--level=5', /from 0 to 4/],
  ['--crews=3', /--crews is for --mode career/],
  ['--mode=career --crews=1', /from 2 to 3/],
  ['--mode=career --level=1', /starts at level 0/],
  ['--mode=career --map=orchard', /--map is for duels/],
  ['--mode=career --roster=a --roster=b', /one --roster/],
  ['--map=crow-hill', /no duel map "crow-hill"/],
])('%s is a wrong call', async (args, complaint) => {
  expect(await sim(...args.split(' '))).toEqual({ code: 2, out: '', err: expect.stringMatching(complaint) });
});

test.each([
  [() => [roster(0, 1)], /Mine is not legal .* needs 2 crews/],
  [() => [roster(2, 2), '--mode=career'], /Mine is not legal at level 0/],
])('a roster that cannot be fielded is named with its fault: %#', async (args, complaint) => {
  expect(await sim(...args())).toEqual({ code: 1, out: '', err: expect.stringMatching(complaint) });
});
