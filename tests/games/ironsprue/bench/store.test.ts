import '../../../support/storage';
import { beforeEach, expect, test, vi } from 'vitest';
import { rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import { readRoster } from '../../../../src/games/ironsprue/files/read';
import { rosterOf, writeRoster } from '../../../../src/games/ironsprue/files/roster';
import { rosterLink } from '../../../../src/games/ironsprue/files/rosterLink';
import { whenSaved } from '../../../../src/store/autosave';
import {
  addRoster,
  benchUndo,
  deleteRoster,
  kitRoster,
  makeSwap,
  openBench,
  renameRoster,
  replaceMech,
  restyle,
  selectMech,
  useBench,
} from '../../../../src/games/ironsprue/bench/benchStore';
import { useRosters } from '../../../../src/games/ironsprue/bench/rosters';
import { sharing } from '../../../../src/games/ironsprue/bench/sharing';
import { latestFiles, putFile, storedFile } from '../../../../src/store/storage';
import { redo, undo } from '../../../../src/store/undo';
import { PACK } from '../../../support/pack';
import { kitsWith } from './builds';

vi.mock('../../../../src/store/screen', () => ({ goTo: vi.fn() }));

beforeEach(async () => {
  useBench.setState({ open: null });
  await openBench(PACK);
});

const { importRoster } = sharing;
const undoEdit = () => undo(benchUndo);
const redoEdit = () => redo(benchUndo);
const open = () => useBench.getState().open.roster;
const fitHead = (id: string, place = 0) =>
  makeSwap(PACK, { place, slot: 'head', item: PACK.heads.find((head) => head.id === id) });

async function stored() {
  await whenSaved();
  return (await latestFiles('rosters')).map(({ text }) => readRoster(text));
}

test('undo and redo walk through every kind of edit, and each step is stored', async () => {
  const steps = [open()];
  for (const edit of [
    () => fitHead('scope'),
    () => renameRoster('Vanguard'),
    () => restyle({ emblem: 'star' }),
    () => replaceMech(2, open().mechs[0]),
  ]) {
    edit();
    steps.push(open());
  }
  expect(new Set(steps.map(writeRoster)).size).toBe(5);
  expect(open().mechs[2]).toMatchObject({ name: 'W 2', head: 'scope', emblem: 'star' });
  for (const [travel, ...wanted] of [
    [undoEdit, 3, 2, 1, 0, 0],
    [redoEdit, 1, 2, 3, 4, 4],
  ] as const) {
    for (const at of wanted) {
      travel();
      expect([open(), ...(await stored())]).toEqual([steps[at], steps[at]]);
    }
  }
});

test('a new edit ends redo, and fitting what is there already is no edit', () => {
  fitHead('scope');
  undoEdit();
  fitHead('plain');
  expect(benchUndo.getState().future).toHaveLength(1);
  fitHead('copy');
  redoEdit();
  expect(open().mechs[0].head).toBe('copy');
});

test('a run of keystrokes is one step, and undo goes to the mech that it changes', () => {
  for (const name of ['A', 'Ax', 'Axe']) restyle({ name }, 'name');
  selectMech(1);
  for (const name of ['B', 'Bo']) restyle({ name }, 'name');
  undoEdit();
  expect(open().mechs.map(({ name }) => name)).toEqual(['Axe', 'X', 'Y', 'Z']);
  undoEdit();
  expect(useBench.getState().open).toMatchObject({ place: 0, roster: kitRoster(PACK) });
});

test('undo brings back a deleted roster, and the steps before that', async () => {
  fitHead('scope');
  const before = open();
  deleteRoster(PACK);
  expect(await stored()).toEqual([]);
  undoEdit();
  expect(await stored()).toEqual([before]);
  undoEdit();
  expect(open()).toEqual(kitRoster(PACK));
});

test('parts that the pack lacks are named, and outlast a file, a link, edits elsewhere and a reload', async () => {
  const odd = { head: 'periscope', leftHand: 'railgun', loads: { leftHand: 'railgun-ap' } };
  await importRoster(new File([writeRoster(rosterOf('Odd', kitsWith(odd)))], 'odd.json'));
  makeSwap(PACK, { place: 0, slot: 'legs', item: PACK.legs[1] });
  fitHead('scope', 1);
  const link = rosterLink('', open());
  deleteRoster(PACK);
  await importRoster(link);
  await openBench(PACK);
  expect(open().mechs[0]).toEqual(kitsWith({ ...odd, legs: 'nimble' })[0]);
  expect(rosterFaults(PACK, open().mechs).map(({ subject }) => subject)).toEqual([
    'head "periscope"',
    'equipment "railgun"',
    'load "railgun-ap"',
  ]);
});

test('an import replaces nothing, and is stored once even if it had to take another name', async () => {
  addRoster(kitRoster(PACK));
  const link = rosterLink('', rosterOf('My roster', kitsWith({ head: 'scope' })));
  await importRoster(link);
  await importRoster(link);
  expect((await stored()).map(({ name }) => name).sort()).toEqual(['My roster', 'My roster 2']);
  await importRoster(writeRoster(rosterOf('Rivals', PACK.kits)));
  expect(await stored()).toHaveLength(3);
});

test('a bad import changes nothing', async () => {
  const before = useBench.getState();
  await expect(importRoster(writeRoster(open()).slice(0, 200))).rejects.toThrow(/cut off/);
  expect(useBench.getState()).toBe(before);
  expect(await stored()).toEqual([]);
});

test('a stored roster that cannot be read is listed, and stays stored', async () => {
  await putFile('rosters', { key: 'torn', revision: 1, savedAt: 0, title: 'Torn', text: '{"format":' });
  await openBench(PACK);
  fitHead('scope');
  await whenSaved();
  expect(useRosters.getState().damaged).toMatchObject([{ title: 'Torn', reason: expect.stringMatching(/cut off/) }]);
  expect((await storedFile('rosters', 'torn')).text).toBe('{"format":');
});
