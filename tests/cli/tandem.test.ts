import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { simCommand } from '../../src/cli/tandem/sim';
import { runProgram } from '../../src/cli/terminal';
import { tandemTrials } from '../../src/games/tandem/trials/trials';
import { SAMPLES } from '../saves/samples';
import { packWith, TANDEM_SAMPLES, tandemSample, WHOLE_PACK } from '../saves/tandemSamples';
import { call, captured, fileOf, scratch } from './call';
import { inProcess } from './sim/call';

const RULES = `${TANDEM_SAMPLES}rules.json`;
const run = (line: string, ...more: string[]) => call(...line.split(' '), ...more);
const json = async (line: string, ...more: string[]) => JSON.parse((await run(line, ...more, '--json')).out);

describe('odds --system tandem', () => {
  test.each([
    ['--stat 12 --modifier=-2 --damage 1d6+2', 0.7, 0.7 * 5.5 + 0.3 * 2],
    ['--stat 12 --modifier −2 --damage 1d6+2 --plated', 0.7, 0.7 * 5 + 0.3 * 2],
    ['--stat 12 --modifier -2 --damage 1d6+2 --camouflaged', 0.525, 0.75 * 4.45],
    ['--stat 20 --damage 2d2+1 --plated', 1, (0 + 3 + 3 + 5) / 4],
    ['--stat 3 --modifier 9 --damage d4+1', 0, 1],
    ['--stat 10 --damage 1d4-2', 0.5, 0.5 * 0.75],
  ])('%s', async (flags, directHit, meanDamage) => {
    expect(await json(`odds --system tandem ${flags}`)).toMatchObject({
      directHit: expect.closeTo(directHit, 12),
      meanDamage: expect.closeTo(meanDamage, 12),
    });
  });

  test('prints a table, wherever --system stands', async () => {
    const { out } = await run('odds --stat 10 --damage 1d2+1 --system=tandem');
    expect(out).toMatch(
      /^Direct Hit +50\.00%\nGrazing Blow +50\.00%\nMean damage +1\.75\n\nDamage +Chance\n +1 +50\.00%/,
    );
  });
});

test.each([
  ['odds --system chess', "'chess' is invalid. Allowed choices are ironsprue, tandem, overcharge, campaign."],
  ['rules export --system chess', 'Allowed choices are ironsprue, tandem, overcharge, campaign.'],
  ['sim --system', 'argument missing'],
  ['odds --stat 12 --damage 1d6', '--stat is for --system tandem, not for ironsprue.'],
  ['odds --system tandem --stat 12 --damage 1d6 --armor 2', '--armor is for --system ironsprue, not for tandem.'],
  ['sim --games 2 --seed 1 --mode career', '--mode is for --system tandem, not for ironsprue.'],
  ['sim --system tandem --games 2 --seed 1 --teams bots', '--teams is for --system ironsprue, not for tandem.'],
  ['odds --system tandem --damage 1d6', "required option '--stat <number>'"],
])('%s is a wrong call', async (line, message) => {
  expect(await run(line)).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});

test('help lists the flags of the game that is asked for', async () => {
  const flags = async (line: string) => (await run(line)).out.match(/--(accuracy|stat|system)\b/g);
  expect(await flags('odds --help')).toEqual(['--accuracy', '--system']);
  expect(await flags('odds --system tandem --help')).toEqual(['--stat', '--system']);
  expect((await run('rules export --system tandem --help')).out).toContain('the eleven sheets');
});

test('--system ironsprue is what is meant without it', async () => {
  const line = 'odds --accuracy 3 --evasion 10 --pen 1 --armor 4 --damage 1d6+1';
  expect(await run(`${line} --system ironsprue`)).toEqual({ ...(await run(line)), code: 0 });
});

test('rules takes a pack out as sheets and brings it back, with --system before or after its command', async () => {
  const folder = scratch();
  await run('rules --system tandem export --rules', RULES, '--csv', folder);
  const sheets = readdirSync(folder).map((name) => join(folder, name));
  const { out, err } = await run('rules import --system tandem --rules', RULES, ...sheets);
  expect([sheets.length, JSON.parse(out), err]).toEqual([11, WHOLE_PACK, '0 changes.\n']);
});

test.each([
  ['rules export --rules', RULES, '"tandem", not "ironsprue". To use it, give --system tandem.'],
  ['sim --games 2 --seed 1 --rules', RULES, 'give --system tandem.'],
  ['rules export --system tandem --rules', `${SAMPLES}rules.json`, 'give --system ironsprue.'],
])('%s refuses the other game’s pack', async (line, path, message) => {
  expect(await run(line, path)).toEqual({ code: 1, out: '', err: expect.stringContaining(message) });
});

test('check knows the version-1 pack and map for Tandem’s', async () => {
  expect(await json('check', RULES, `${TANDEM_SAMPLES}map.json`)).toMatchObject([
    { sound: true, kind: 'rules', name: 'Frozen rules', missions: 5 },
    { sound: true, kind: 'map', use: 'duel', columns: 21, rows: 13 },
  ]);
});

test.each([
  [JSON.stringify(packWith((pack) => pack.weapons.shift())), 'one weapon must be the bare fist'],
  [tandemSample('map').replace('..B..', '.....'), 'A duel needs a beacon'],
])('check says what is wrong: %#', async (text, message) => {
  expect(await run('check', fileOf(text))).toEqual({ code: 1, out: '', err: expect.stringContaining(message) });
});

test('check, replay and report learn the game from a save, and merge from a shard', async () => {
  const folder = scratch();
  const batch = ['--games=2', '--seed=1', '--bots=random', `--rules=${RULES}`];
  const sim = (...more: string[]) =>
    captured((terminal) => runProgram(simCommand(terminal, inProcess(tandemTrials)), [...batch, ...more], terminal));
  const whole = JSON.parse((await sim('--json', '--saves', folder)).out);
  const save = join(folder, readdirSync(folder)[0]);
  expect(await json('check', save)).toMatchObject({ sound: true, kind: 'save', finished: true });
  expect(await json('replay --verify', save)).toMatchObject({ verified: true, finished: true });
  expect(await json('report', folder)).toMatchObject({ files: 2, finished: 2 });
  const shard = fileOf((await sim('--shard=1/1')).out);
  expect(await json('merge', shard)).toEqual(whole);
});
