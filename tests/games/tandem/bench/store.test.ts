import '../../../support/storage';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import * as ironsprue from '../../../../src/games/ironsprue/bench/benchStore';
import {
  addCrew,
  bench,
  changeCrew,
  deleteRoster,
  openBench,
  removeCrew,
  setLevel,
  sharing,
} from '../../../../src/games/tandem/bench/benchStore';
import { summaryOf } from '../../../../src/games/tandem/bench/figures/summary';
import { rosterFaults } from '../../../../src/games/tandem/files/roster';
import { whenSaved } from '../../../../src/store/autosave';
import { latestFiles } from '../../../../src/store/storage';
import { redo, undo } from '../../../../src/store/undo';
import { PACK } from '../../../support/pack';
import { frozenTandemPack as pack } from '../../../support/tandemGame';

vi.mock('../../../../src/store/screen', () => ({ goTo: vi.fn() }));

const sample = (name: string) => readFileSync(new URL(`../../../saves/${name}`, import.meta.url), 'utf8');
const open = () => bench.useBench.getState().open;

async function stored() {
  await whenSaved();
  return (await latestFiles('rosters')).map(({ text }) => JSON.parse(text));
}

beforeEach(async () => {
  bench.useBench.setState({ open: null });
  await openBench(pack);
});

test('the bench opens on a legal roster, which is stored only when it is edited', async () => {
  expect(rosterFaults(pack, open().roster)).toEqual([]);
  expect(await stored()).toEqual([]);
  setLevel(3);
  expect(await stored()).toEqual([open().roster]);
});

test('undo and redo walk through every kind of edit, with the crew that each changed', async () => {
  const states = [open()];
  for (const edit of [
    () => setLevel(4),
    () => addCrew(pack),
    () => changeCrew({ ...open().roster.crews[2], orders: [] }),
    removeCrew,
  ]) {
    edit();
    states.push(open());
  }
  expect(states.map(({ roster, place }) => `${place} of ${roster.crews.length}`)).toEqual([
    '0 of 2',
    '0 of 2',
    '2 of 3',
    '2 of 3',
    '1 of 2',
  ]);
  for (const state of states.toReversed().slice(1)) {
    undo(bench.benchUndo);
    expect(open()).toEqual(state);
    expect(await stored()).toEqual([state.roster]);
  }
  redo(bench.benchUndo);
  expect(open()).toEqual(states[1]);
});

test('the keystrokes of a name are one step to undo', () => {
  const [crew] = open().roster.crews;
  for (const name of ['A', 'Ad', 'Ada']) changeCrew({ ...crew, pilot: { ...crew.pilot, name } });
  undo(bench.benchUndo);
  expect(open().roster.crews[0]).toEqual(crew);
});

test('a lower level makes a draft, and takes nothing off the mech', async () => {
  await sharing.importRoster(sample('tandem/roster.json'));
  const { crews } = open().roster;
  setLevel(2);
  expect(open().roster.crews).toEqual(crews);
  expect(rosterFaults(pack, open().roster).map(({ rule }) => rule)).toEqual(['T30', 'T29']);
});

test('a roster that arrives twice is stored once, and a deleted one comes back with undo', async () => {
  await sharing.importRoster(sample('tandem/roster.json'));
  await sharing.importRoster(sample('tandem/roster-link.txt'));
  expect(await stored()).toHaveLength(1);
  deleteRoster(pack);
  expect(await stored()).toEqual([]);
  undo(bench.benchUndo);
  expect(await stored()).toEqual([JSON.parse(sample('tandem/roster.json'))]);
});

test.for([
  [sample('v1/roster-link.txt'), 'another game'],
  ['hello', '"#/tandem/roster/"'],
  [sample('tandem/map.json'), 'This is a map, not a roster.'],
])('what is no Tandem roster is refused, and changes nothing (%#)', async ([text, cause]) => {
  const before = open();
  await expect(sharing.importRoster(text)).rejects.toThrow(cause);
  expect([open(), await stored()]).toEqual([before, []]);
});

test("each game's bench lists only its own rosters, and keeps its undo through a visit to the other", async () => {
  setLevel(4);
  await ironsprue.openBench(PACK);
  ironsprue.renameRoster('Hexes');
  await ironsprue.openBench(PACK);
  await openBench(pack);
  expect(ironsprue.bench.useRosters.getState()).toMatchObject({
    rosters: [{ roster: { name: 'Hexes' } }],
    damaged: [],
  });
  expect(bench.useRosters.getState()).toMatchObject({ rosters: [{ roster: { level: 4 } }], damaged: [] });
  undo(bench.benchUndo);
  expect(open().roster.level).toBe(2);
});

test("the figures give each seat's best weapon, and nothing for a chassis that the pack lacks", () => {
  const crew = { ...open().roster.crews[0], chassis: 'bear', additions: ['extra-plating'] };
  const { metal, damage } = summaryOf({ pack, level: 0, crew }, 10);
  expect(metal).toBe(15);
  expect(damage.pilot).toEqual([expect.closeTo((3.5 + 3.75 + 3.75) / 3), 0, 0, 0, 0]);
  expect(summaryOf({ pack, level: 0, crew: { ...crew, chassis: 'yak' } }, 10)).toBeNull();
});
