import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import '../../../support/storage';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { debriefOf } from '../../../../src/games/ironsprue/debrief/figures/debrief';
import { BadFile, reasonFor } from '../../../../src/saves/badFile';
import { branchOf } from '../../../../src/saves/branch';
import { eventsOf } from '../../../../src/saves/match';
import { prospectOf } from '../../../../src/engine/core/prospect';
import { readSave } from '../../../../src/games/ironsprue/files/read';
import { writeSave } from '../../../../src/saves/save';
import { questionFor } from '../../../../src/store/match/botQuestion';
import { gameContents } from '../../../../src/store/library/contents';
import { readStored } from '../../../../src/store/library/shelves';
import { putFile, storedFile } from '../../../../src/store/storage';
import { call, fileOf } from '../../../cli/call';
import { playOn } from './playOn';
import { sample, SAMPLES } from '../../../saves/samples';

/** What a later release has changed. */
const later = vi.hoisted(() => ({ blind: false, overweight: false, buggy: false }));
afterEach(() => void Object.assign(later, { blind: false, overweight: false, buggy: false }));

vi.mock(import('../../../../src/engine/ironsprue/board/sight'), async (original) => {
  const real = await original();
  return {
    ...real,
    sight: (...asked) => (later.blind ? { clear: false, wall: null, blockers: [] } : real.sight(...asked)),
  };
});

vi.mock(import('../../../../src/engine/ironsprue/build/legality'), async (original) => {
  const real = await original();
  const fault = { code: 'overweight', rule: 'B3', message: 'Its mechs weigh too much.', subject: '', places: [0] };
  return {
    ...real,
    buildFaults: (...asked) => (later.overweight ? [fault] : real.buildFaults(...asked)),
    rosterFaults: (...asked) => (later.overweight ? [fault] : real.rosterFaults(...asked)),
  };
});

vi.mock(import('../../../../src/engine/ironsprue/evolve'), async (original) => {
  const real = await original();
  return { evolve: (...given) => (later.buggy ? void new Array(-1) : real.evolve(...given)) };
});

const FINISHED = `${SAMPLES}finished.json`;
const NO_CHOICE = 'It was saved at a choice that this version of the rules does not offer.';
const ORIGIN = { id: 'branch', seed: 'branch', begunAt: '2030-01-01T00:00:00Z' };

test.each(['blind', 'overweight'] as const)(
  'once every mech is %s, a finished match opens, replays, debriefs and is counted as before',
  async (change) => {
    const told = async () => {
      const { state, save } = readSave(sample('finished'));
      const report = JSON.parse((await call('report', FINISHED, '--json')).out);
      return {
        state,
        exported: writeSave(save),
        replay: await call('replay', FINISHED),
        counted: [report.leftOut, report.groups.map(({ games }: any) => games)],
        weapons: [0, 1, 2].map((game) => debriefOf({ ...save, game }).weapons),
      };
    };
    const before = await told();
    later[change] = true;
    expect(await told()).toEqual(before);
    const { code, err } = await call('replay', FINISHED, '--verify');
    expect([code, err]).toEqual([1, expect.stringContaining('The first difference is in decision')]);
  },
);

test('a game stopped for an Overwatch shot that sight no longer allows opens, and says why it stops', async () => {
  const { state } = readSave(sample('overwatch'));
  later.blind = true;
  const match = readSave(sample('overwatch'));
  expect(match.state).toEqual(state);
  expect(prospectOf(ironsprueRules, match)).toEqual({ decision: null, obstacle: NO_CHOICE });
  const bot = { kind: 'bot', bot: 'veteran' } as const;
  expect(questionFor({ ...match, save: { ...match.save, seats: [bot, bot] } })).toBeNull();

  const path = fileOf(sample('overwatch'));
  expect(await call('check', path)).toMatchObject({
    code: 0,
    out: expect.stringContaining(`It cannot be played on. ${NO_CHOICE}`),
  });
  expect(JSON.parse((await call('check', path, '--json')).out)).toMatchObject({ sound: true, obstacle: NO_CHOICE });
  expect((await call('report', path)).code).toBe(0);
});

test('a branch at such a choice says so too, and one from before it plays on', () => {
  later.blind = true;
  const match = readSave(sample('finished'));
  const { record } = match.save;
  const shot = record.findIndex(({ command }) => command.type === 'takeOverwatchShot');
  const branchAt = (decision: number) =>
    readSave(writeSave(branchOf(match, eventsOf(record.slice(0, decision)).length, ORIGIN).save));
  expect(prospectOf(ironsprueRules, branchAt(shot)).obstacle).toBe(NO_CHOICE);
  expect(playOn(branchAt(shot - 1), 5).state.decisions).toBe(shot + 4);
});

test('a roster that is no longer legal stops a match at its next pick, and no sooner', () => {
  later.overweight = true;
  const frozen = (name: string) => readSave(readFileSync(`${SAMPLES}decisions/${name}.json`));
  expect(prospectOf(ironsprueRules, frozen('swap')).obstacle).toMatch(
    /has no team that .* allow\. Its mechs weigh too much\.$/,
  );
  const match = readSave(sample('finished'));
  const inGameOne = branchOf(match, eventsOf(match.save.record.slice(0, 20)).length, ORIGIN);
  expect(prospectOf(ironsprueRules, readSave(writeSave(inGameOne.save))).obstacle).toBeNull();
});

test('a RangeError from a bug is not blamed on the file', async () => {
  later.buggy = true;
  expect(() => readSave(sample('finished'))).toThrow(RangeError);
  expect(() => readSave(sample('finished'))).not.toThrow(BadFile);
  for (const command of ['check', 'replay', 'report']) {
    const { code, err } = await call(command, FINISHED);
    expect(code).toBe(1);
    expect(err).toContain('This is a fault in Ironsprue, not in anything that you gave it: Invalid array length');
  }
});

test('nor does the app set a stored game aside as damaged for it', async () => {
  await putFile('games', { ...gameContents(readSave(sample('finished'))), key: 'kept', revision: 1, savedAt: 1 });
  later.buggy = true;
  const reason = await readStored((await storedFile('games', 'kept'))!).catch(reasonFor);
  expect(reason).toMatch(/^This is a fault in Ironsprue/);
  expect((await storedFile('games', 'kept'))?.damage).toBeUndefined();
});
