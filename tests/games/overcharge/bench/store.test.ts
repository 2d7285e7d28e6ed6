import '../../../support/storage';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { profileOf } from '../../../../src/engine/overcharge/squad/profile';
import {
  addBuild,
  bareRoster,
  bench,
  changeBuild,
  openBench,
  removeBuild,
  sharing,
} from '../../../../src/games/overcharge/bench/benchStore';
import { bestByDistance, figuresOf } from '../../../../src/games/overcharge/bench/figures/figures';
import { fittedText } from '../../../../src/games/overcharge/bench/fittedText';
import { rosterFaults } from '../../../../src/games/overcharge/files/roster';
import { standardPack as pack } from '../../../../src/games/overcharge/files/standardPack';
import { whenSaved } from '../../../../src/store/autosave';
import { latestFiles } from '../../../../src/store/storage';
import { undo } from '../../../../src/store/undo';
import { buildOf, frozenOverchargePack as frozen } from '../../../support/overchargeGame';

vi.mock('../../../../src/store/screen', () => ({ goTo: vi.fn() }));

const sample = (name: string) => readFileSync(new URL(`../../../saves/${name}`, import.meta.url), 'utf8');
const builds = () => bench.useBench.getState().open!.roster.builds;
const storedNames = () => whenSaved().then(async () => (await latestFiles('rosters')).map(({ title }) => title));

beforeEach(async () => {
  bench.useBench.setState({ open: null });
  await openBench(pack);
});

test('the bench opens on a ready-made squad, and a typed name is one step to undo', async () => {
  const [first] = builds();
  expect([builds(), await storedNames()]).toEqual([pack.squads[0]!.builds, []]);
  for (const name of ['O', 'Ox']) changeBuild(pack, { ...first!, name });
  expect([builds()[0]!.name, await storedNames()]).toEqual(['Ox', ['My squad']]);
  undo(bench.benchUndo);
  expect(builds()[0]).toEqual(first);
});

test('a pilot who is added is legal and new to the squad, which keeps at least two', () => {
  addBuild(pack);
  expect(new Set(builds().map(({ pilot }) => pilot.name)).size).toBe(4);
  expect(rosterFaults(pack, { builds: builds() })).toEqual([]);
  for (let tries = 0; tries < 3; tries++) removeBuild();
  expect(builds()).toHaveLength(2);
  expect(bareRoster({ ...pack, squads: [] }).builds.map(({ pilot }) => pilot.name)).toEqual([
    'Pilot',
    'Pilot 2',
    'Pilot 3',
  ]);
});

test('a squad that arrives by file and again by link is stored once, and another game’s changes nothing', async () => {
  await sharing.importRoster(sample('overcharge/roster.json'));
  await sharing.importRoster(sample('overcharge/roster-link.txt'));
  await expect(sharing.importRoster(sample('tandem/roster-link.txt'))).rejects.toThrow('another game');
  expect(await storedNames()).toEqual(['Late Shift']);
});

const TARGET = { hull: 1, processing: 2, braced: false, stunned: false };
const armed = profileOf(frozen, buildOf({ weapons: ['field-rifle', 'trench-knife'], directive: 'brawler' }))!;

// The rifle rolls 2 to 7.
test.for([
  [{}, { dodged: 1, trauma: 2, perAp: 10 }],
  [{ stunned: true }, { dodged: 0, trauma: 2, perAp: 10.5 }],
  [{ braced: true }, { dodged: 1, trauma: 0, perAp: 5 }],
] as const)('a rifle’s figures against a target that is %o, in sixths', ([more, sixths]) => {
  const figures = figuresOf(frozen, armed.weapons[0]!, { ...TARGET, ...more });
  for (const key of ['dodged', 'trauma', 'perAp'] as const) expect(figures[key] * 6).toBeCloseTo(sixths[key]);
});

test('the best weapon at a distance is one that can be used there, with what the directive adds', () => {
  expect(bestByDistance(frozen, armed, TARGET, 'perAp').map((best) => best.toFixed(2))).toEqual([
    '3.50',
    '1.67',
    '1.67',
    '1.67',
    '0.00',
  ]);
  expect(fittedText(armed.weapons[1]!)).toContain('1d4+2 kinetic');
});

test('a mech that is named for its frame takes a new frame’s name, and any other keeps its own', () => {
  const [wren, heron] = ['wren', 'heron'].map((id) => pack.frames.find((frame) => frame.id === id)!);
  const [own] = builds();
  changeBuild(pack, { ...own!, frame: wren!.id });
  expect(builds()[0]!.name).toBe(own!.name);
  bench.editRoster(() => ({ builds: bareRoster(pack).builds }));
  changeBuild(pack, { ...builds()[0]!, frame: heron!.id });
  expect(builds().map(({ name }) => name)).toEqual(['Heron 2', 'Terrier', 'Heron']);
  changeBuild(pack, { ...builds()[0]!, frame: wren!.id });
  expect(builds()[0]!.name).toBe('Wren');
});
