import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CLI_GAMES } from '../../src/cli/games';
import type { StartStudyThread } from '../../src/cli/studies/runStudy';
import { tournamentCommand } from '../../src/cli/studies/tournament';
import { runProgram } from '../../src/cli/terminal';
import { rosterOf, writeRoster } from '../../src/games/ironsprue/files/roster';
import { standardPack as STANDARD } from '../../src/games/ironsprue/files/standardPack';
import { gameFor } from '../../src/saves/systems';
import { call, captured, fileOf } from './call';
import { packFile, sim } from './sim/call';
import { inProcess } from './studies/call';

const sample = (name: string) => fileURLToPath(new URL(`../saves/${name}`, import.meta.url));
const ROSTER = sample('v1/roster.json');
const SHORT = {
  ...STANDARD,
  rosters: [],
  numbers: { ...STANDARD.numbers, game: { ...STANDARD.numbers.game, rounds: 2 } },
};

const runOn = (start: StartStudyThread, ...args: string[]) =>
  captured((terminal) =>
    runProgram(tournamentCommand(terminal, start), ['--games=5', '--seed=s', '--bot=Random', ...args], terminal),
  );
const run = (...args: string[]) => runOn(inProcess, ...args);

function rosterFile(system: string, at: number, name: string): string {
  const { duels, standardPack } = gameFor(CLI_GAMES, { system });
  return fileOf(duels.writeRoster(duels.readyMade(standardPack)[at]), name);
}
const kitsFile = () => fileOf(writeRoster(rosterOf('The kits', STANDARD.kits)), 'kits.json');
const three = () => [ROSTER, kitsFile(), '--ready-made', `--rules=${packFile(SHORT)}`];

test('a cell holds the games that sim plays, and rosters of one name are told apart', async () => {
  const { rosters, cells, winRates } = JSON.parse((await run(...three(), '--json', '--workers=3')).out);
  expect(rosters).toEqual(['Équipe Zéro', 'The kits (kits.json)', 'The kits (ready-made)']);
  const { wins, draws } = JSON.parse(
    (await sim('--games=5', `--roster=${ROSTER}`, `--rules=${packFile(SHORT)}`, '--json')).out,
  );
  expect(cells[0][2]).toMatchObject({ games: 5, wins: wins[0], losses: wins[1], draws });
  expect([winRates[0][2], winRates[2][0], winRates[0][0]]).toEqual([wins[0] / 5, wins[1] / 5, null]);
});

test.each(['tandem', 'overcharge'])('the files say that the game is %s', async (system) => {
  const { code, out } = await run(rosterFile(system, 0, 'a'), rosterFile(system, 1, 'b'), '--games=1', '--json');
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({ games: 1, failed: 0, overall: [{ games: 1 }, { games: 1 }] });
});

test('what cannot be played is named before any game', async () => {
  const [draft, custom] = [sample('v1/roster-draft.json'), sample('roster-custom.json')];
  for (const [args, code, message] of [
    [
      [ROSTER, draft, custom],
      1,
      /roster-draft.json: This roster may not be fielded[^]*roster-custom.json: [^]*, from /,
    ],
    [
      [ROSTER, rosterFile('tandem', 0, 'crews.json')],
      1,
      /crews.json: This roster is for the game "tandem", not "ironsprue"/,
    ],
    [[ROSTER, '--system=overcharge'], 1, /roster.json: This roster is for the game "ironsprue"/],
    [[sample('v1/map.json')], 1, /map.json: This is a map, not a roster/],
    [[ROSTER, '--bot=champion'], 2, /no bot "champion", only random/],
    [Array(33).fill(ROSTER), 2, /at most 32 rosters, and this has 33/],
  ] as const) {
    const refused = await runOn(() => expect.unreachable(), ...args);
    expect(refused).toMatchObject({ code, out: '', err: expect.stringMatching(message) });
  }
});

test('shards merge into the whole, and a missing, doubled, foreign or edited one is refused', async () => {
  const shard = async (place: string, ...more: string[]) =>
    fileOf((await run(...three(), `--shard=${place}`, ...more)).out);
  const [first, second] = [await shard('1/2'), await shard('2/2')];
  for (const form of [[], ['--json'], ['--csv']]) {
    const { out } = await run(...three(), ...form);
    expect(await call('merge', second, first, ...form)).toEqual({ code: 0, out, err: '' });
  }
  expect((await call('check', first)).out).toContain('1 of 2, of a tournament on seed s');
  for (const [files, message] of [
    [[first], /Of 2 shards, 2 is missing/],
    [[first, first], /Shard 1 was already given/],
    [[first, await shard('2/2', '--seed=t', ROSTER)], /not of the tournament of .* differ in seed and rosters\./],
    [[first, sample('v1/shard.json')], /not of the tournament of .*, but of a batch/],
    [[first, fileOf(readFileSync(second, 'utf8').replace('"pairs": 2', '"pairs": 3'))], /changed after it was played/],
  ] as const) {
    expect(await call('merge', ...files)).toMatchObject({ code: 1, out: '', err: expect.stringMatching(message) });
  }
});

test('a cancelled shard shows an even matrix, and cannot be merged', async () => {
  let pairs = 0;
  const cancelling: StartStudyThread = (system) => ({
    async run(portions) {
      // The first round has 18 pairs.
      for (const { pairs: span } of portions) pairs += span[1] - span[0];
      if (pairs > 18) process.listeners('SIGINT').at(-1)!('SIGINT');
      return inProcess(system).run(portions);
    },
    stop() {},
  });
  const { code, out } = await runOn(cancelling, ...three(), '--games=100', '--workers=1', '--shard=1/2');
  expect(code).toBe(1);
  expect(JSON.parse(out).overall.map(({ games }) => games)).toEqual([24, 24, 24]);
  expect((await call('merge', fileOf(out))).code).toBe(1);
});

test('a frozen shard of a tournament merges into its result', async () => {
  const { code, out } = await call('merge', sample('v2/tournament-shard.json'), '--json');
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    seed: 'frozen',
    games: 4,
    rosters: ['Équipe Zéro', 'The kits'],
    winRates: [
      [null, 0.5],
      [0.5, null],
    ],
  });
});
