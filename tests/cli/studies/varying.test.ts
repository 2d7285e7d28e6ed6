import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import type { StartStudyThread } from '../../../src/cli/studies/runStudy';
import { sweepCommand } from '../../../src/cli/studies/sweep';
import { tuneCommand } from '../../../src/cli/studies/tune';
import { runProgram } from '../../../src/cli/terminal';
import { SHORT } from '../../games/ironsprue/trials/batches';
import { call, captured, fileOf, scratch } from '../call';
import { packFile, sim } from '../sim/call';
import { inProcess } from './call';

const runner =
  (command: typeof sweepCommand, start: StartStudyThread = inProcess) =>
  (...args: string[]) =>
    captured((terminal) => runProgram(command(terminal, start), ['--games=4', '--seed=s', ...args], terminal));
const [sweep, tune] = [runner(sweepCommand), runner(tuneCommand)];
const SHOTS = 'equipment.autocannon.shots';
const never = () => expect.unreachable();

describe('sweep', () => {
  const shots = (...args: string[]) => sweep('--set', `${SHOTS}=2,`, '4', `--rules=${packFile()}`, ...args);

  test('a row holds what sim gives for that value, on any number of workers', async () => {
    const { out } = await shots('--json', '--workers=3');
    const equipment = SHORT.equipment.map((item) => (item.id === 'autocannon' ? { ...item, shots: 4 } : item));
    const alone = await sim('--games=4', '--bots=veteran', `--rules=${packFile({ ...SHORT, equipment })}`, '--json');
    expect(JSON.parse(out).rows).toMatchObject([{ value: 2 }, { value: 4, results: JSON.parse(alone.out) }]);
    expect((await shots('--json', '--workers=1')).out).toBe(out);
  });

  test('values that play the very same games are said to', async () => {
    const chassis = [...SHORT.chassis, { ...SHORT.chassis[0], id: 'spare', name: 'Spare' }];
    const { out } = await sweep('--set=chassis.spare.armor=4,5', `--rules=${packFile({ ...SHORT, chassis })}`);
    expect(out).toContain('No figure moves at all');
    const moved = await sweep('--set=numbers.game.rounds=1,2', `--rules=${packFile()}`);
    expect([moved.code, moved.out.includes('No figure moves at all')]).toEqual([0, false]);
  });

  test('shards merge into the whole', async () => {
    const figure = ['--figure', 'Kills in a game'];
    const shards = await Promise.all(
      ['2/2', '1/2'].map(async (place) => fileOf((await shots(`--shard=${place}`, ...figure)).out)),
    );
    for (const form of [[], ['--json'], ['--csv']]) {
      expect((await call('merge', ...shards, ...form)).out).toBe((await shots(...form, ...figure)).out);
    }
    expect((await call('merge', ...shards)).out).toMatch(
      /Kills in a game, aim 2–3.5\n +Value +Found +95% interval\n +2 /,
    );
  });

  test.each([
    ['tandem', 'enemies.picket.metal=3', /Picket: Metal, so no figure.*Try --matchup career/],
    ['overcharge', 'enemies.gnat.hp=3', /Gnat: HP, so no figure.*Try --matchup sortie/],
  ])('plays %s, and warns of a setting that is in no game', async (system, set, warning) => {
    const { code, out, err } = await sweep(`--system=${system}`, `--set=${set}`, '--games=1', '--json');
    expect([code, JSON.parse(out).rows[0].results.games, err]).toEqual([0, 1, expect.stringMatching(warning)]);
  });

  test.each([
    [['--set=equipment.autocanon.shots=2'], /Did you mean equipment.autocannon.shots\?/],
    [[`--set=${SHOTS}`], /has no values/],
    [[`--set=${SHOTS}=2,0`], /cannot be "0"/],
    [['--set=chassis.skiff.weight=16,99'], /cannot be 99, which makes the pack unsound/],
    [['--set=chassis.skiff.durability=1..99'], /at most 25 values/],
    [[`--set=${SHOTS}=2`, '--set=chassis.skiff.armor=2'], /tries one setting/],
    [[`--set=${SHOTS}=2`, '--figure=survival.lihgt'], /Did you mean survival.light\?/],
    [[`--set=${SHOTS}=2`, '--system=tandem', '--random-builds'], /tandem has no matchup "random"/],
  ])('%s is refused before any game', async (args, message) => {
    expect(await runner(sweepCommand, never)(...args)).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringMatching(message),
    });
  });
});

describe('tune', () => {
  test('finds, on the real engine, the rounds that an aim on the length of a game needs', async () => {
    const rounds = (count: number) => ({ ...SHORT.numbers, game: { ...SHORT.numbers.game, rounds: count } });
    const pack = { ...SHORT, numbers: rounds(3), aims: [{ figure: 'perGame.rounds', most: 2.4 }] };
    const out = join(scratch(), 'tuned.json');
    const args = [`--rules=${packFile(pack)}`, '--vary', 'numbers.game.rounds=1..3', '--games=100', '--json'];
    const found = await tune(...args, '--workers=3', `--out=${out}`);
    const { met, changes, pack: tuned } = JSON.parse(found.out);
    expect([met, changes]).toMatchObject([true, [{ setting: 'numbers.game.rounds', to: 2 }]]);
    expect(tuned).toEqual({ ...pack, numbers: rounds(2) });
    expect(JSON.parse(readFileSync(out, 'utf8'))).toEqual(tuned);
    expect((await tune(...args, '--workers=1')).out).toBe(found.out);
  });

  test('with too few games to search, changes nothing and claims nothing', async () => {
    const { code, out } = await tune(`--rules=${packFile()}`, `--vary=${SHOTS}=2..4`, '--games=1', '--json');
    expect([code, JSON.parse(out)]).toMatchObject([0, { met: false, changes: [], games: { search: 0, fresh: 1 } }]);
  });

  test.each([
    [[`--vary=${SHOTS}=2,3`], /is no range/],
    [['--vary=equipment.autocannon.damage=9d9..9d9+2'], /can move only its bonus/],
    [['--vary=chassis.skiff.weight=10..60'], /which makes the pack unsound/],
    [['--vary=legs.hopper.jump=0..1'], /is a choice/],
    [['--vary', `${SHOTS}=1..4`, `${SHOTS}=2..5`], /given twice/],
    [[`--vary=${SHOTS}=1..4`, '--ignore-aim=trio'], /Did you mean trios\?/],
  ])('%s is refused before any game', async (args, message) => {
    expect(await runner(tuneCommand, never)(...args)).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringMatching(message),
    });
  });

  test('a file that cannot be written is named before any game', async () => {
    const { code, err } = await runner(tuneCommand, never)(`--vary=${SHOTS}=1..4`, `--out=${fileOf('')}/tuned.json`);
    expect([code, err]).toEqual([1, expect.stringContaining('is a file, not a folder. No game was played.')]);
  });

  test('a pack with no aims is refused', async () => {
    const { code, err } = await runner(tuneCommand, never)(
      `--rules=${packFile({ ...SHORT, aims: [] })}`,
      `--vary=${SHOTS}=1..4`,
    );
    expect([code, err]).toEqual([2, expect.stringContaining('no aim to meet')]);
  });
});

test('settings lists what can be varied', async () => {
  expect((await call('settings', 'skiff', 'ARMOUR')).out).toMatch(/^chassis.skiff.armor=\d+ {2}\(Skiff: Armor\)\n$/);
});
