import { expect, test } from 'vitest';
import { simCommand } from '../../../src/cli/overcharge/sim';
import { runProgram } from '../../../src/cli/terminal';
import { sum } from '../../../src/engine/core/sum';
import { rosterOf, writeRoster } from '../../../src/games/overcharge/files/roster';
import { standardPack } from '../../../src/games/overcharge/files/standardPack';
import { overchargeTrials } from '../../../src/games/overcharge/trials/trials';
import { call, captured, fileOf } from '../call';
import { inProcess } from './call';

const BATCH = ['--games=2', '--seed=1', '--bots=random'];
const sim = (...more: string[]) =>
  captured((terminal) => runProgram(simCommand(terminal, inProcess(overchargeTrials)), [...BATCH, ...more], terminal));
const rosterFile = (more = {}) =>
  fileOf(
    writeRoster(
      rosterOf(
        'Mine',
        standardPack.squads[0].builds.map((build) => ({ ...build, ...more })),
      ),
    ),
  );

test.each([
  ['duel', { firstSideWinRate: expect.any(Number), sortieWinRate: null, battles: [] }],
  ['sortie', { firstSideWinRate: null, sortieWinRate: expect.any(Number), draws: 0 }],
])('--mode %s --json counts every game and action', async (mode, figures) => {
  const json = JSON.parse((await sim('--mode', mode, '--json')).out);
  expect(json).toMatchObject({ mode, games: 2, failed: 0, ...figures });
  expect(sum(json.wins) + json.draws).toBe(2);
  expect(sum(Object.values(json.actionShare))).toBeCloseTo(1);
  expect(json.squads).not.toEqual([]);
});

test.each([
  [[], 'Mine, by map'],
  [['--mode=sortie'], 'Enemy or captive'],
  [['--mode=sortie'], ' for the squad, '],
  [['--csv'], 'actionShare'],
])('a roster with %j prints its tables', async (flags, text) => {
  const { out } = await sim('--roster', rosterFile(), ...flags);
  expect(out).toContain(text);
  expect(out).not.toMatch(/NaN|undefined/);
});

test.each([
  ['--mode career', 'duel, sortie'],
  ['--mode sortie --map pump-house', '--map is for duels'],
  ['--mode sortie --roster a --roster b', 'one --roster'],
  ['--map nowhere', 'nowhere'],
  ['--bots ace', 'veteran'],
])('%s is a wrong call', async (flags, message) => {
  const result = await call('sim', '--system=overcharge', ...BATCH, ...flags.split(' '));
  expect(result).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});

test('an illegal roster is refused with its rule', async () => {
  const result = await call('sim', '--system=overcharge', ...BATCH, '--roster', rosterFile({ frame: 'kite' }));
  expect(result).toEqual({ code: 1, out: '', err: expect.stringMatching(/Mine is not legal.*O2/) });
});
