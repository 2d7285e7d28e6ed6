import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playedOn } from '../engine/overcharge/pack/oddPack';
import { OVERCHARGE_SAMPLES, overchargeSample, packWith, WHOLE_PACK } from '../saves/overchargeSamples';
import { call, fileOf, scratch } from './call';

const RULES = `${OVERCHARGE_SAMPLES}rules.json`;
const run = (line: string, ...more: string[]) => call(...line.split(' '), ...more);
const json = async (line: string, ...more: string[]) => JSON.parse((await run(line, ...more, '--json')).out);

describe('odds --system overcharge', () => {
  test.each([
    ['2d6+1 --type kinetic --hull 2 --processing 3', 1 / 36, 26 / 36, 6 - 1 / 36],
    ['2d6+1 --type energy --hull 2 --processing 3', 1 / 36, 33 / 36, 8 - 3 / 36],
    ['2d6+1 --type kinetic --hull 2 --processing 3 --piercing --smart', 0, 33 / 36, 8],
    ['d6 --type kinetic --hull 1 --processing 99 --stunned --braced', 0, 0, 1],
    ['1d6 --type energy --processing 99', 1, 0, 0],
    ['5 --type kinetic', 0, 1, 5],
    ['1d4-2 --type energy --smart', 0, 0, 0.75],
  ])('--damage %s', async (flags, ...figures) => {
    const [dodged, trauma, meanDamage] = figures.map((figure) => expect.closeTo(figure, 12));
    expect(await json(`odds --system overcharge --damage ${flags}`)).toMatchObject({ dodged, trauma, meanDamage });
  });

  test.each([
    ['--damage 1d6', "required option '--type <type>'"],
    ['--damage 1d6 --type fire', 'Allowed choices are kinetic, energy'],
    ['--damage lots --type energy', 'a number from 0 to 99, or dice'],
    ['--damage 1d6 --type energy --hull 100', 'from 0 to 99'],
    ['--damage 1d6 --type energy --plated', '--plated is for --system tandem'],
  ])('%s is a wrong call', async (flags, message) => {
    expect(await run(`odds --system overcharge ${flags}`)).toEqual({
      code: 2,
      out: '',
      err: expect.stringContaining(message),
    });
  });
});

test('a pack goes out as sheets and comes back the same', async () => {
  const folder = scratch();
  await run('rules export --system overcharge --rules', RULES, '--csv', folder);
  const sheets = readdirSync(folder).map((name) => join(folder, name));
  const { out, err } = await run('rules import --system overcharge --rules', RULES, ...sheets);
  expect([sheets.length, JSON.parse(out), err]).toEqual([10, WHOLE_PACK, '0 changes.\n']);
});

test('check, replay and report learn the game from the file', async () => {
  const files = ['rules', 'map', 'roster', 'backup'].map((name) => `${OVERCHARGE_SAMPLES}${name}.json`);
  expect(await json('check', ...files, '--rules', RULES)).toMatchObject([
    { sound: true, name: 'Frozen rules', battles: 4 },
    { sound: true, name: 'Frozen map', use: 'duel' },
    { sound: true, kind: 'roster' },
    { sound: true, packs: 1, damaged: [] },
  ]);
  const save = fileOf(JSON.stringify(playedOn(WHOLE_PACK, 'cli', 'random', 30).save));
  expect(await json('replay --verify', save)).toMatchObject({ verified: true, decisions: 30, finished: false });
  expect(await json('report', save)).toMatchObject({ matches: 1 });
});

test.each([
  [packWith((pack) => (pack.battles[0].goal.count = 99)), 'The Tide Gates: The goal cannot be met'],
  [
    {
      ...JSON.parse(overchargeSample('map')),
      terrain: Array(6).fill('1.....'),
      height: Array(6).fill('000000'),
      things: [],
    },
    'half turn',
  ],
])('check says what is wrong: %#', async (file, message) => {
  expect(await run('check', fileOf(JSON.stringify(file)))).toMatchObject({
    code: 1,
    err: expect.stringContaining(message),
  });
});
