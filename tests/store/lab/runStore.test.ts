import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playPairs } from '../../../src/sim/tally';
import { batchJobs } from '../../../src/store/lab/batchJobs';
import { createRunStore } from '../../../src/store/lab/runStore';
import { type RaceBatch, raceBatch, type RaceSummary, raceTrials } from '../../support/toyTrials';
import { type FakeWorker, fakeWorker } from '../../support/worker';

const stored = vi.hoisted(() => new Map<string, unknown>());
vi.mock('../../../src/store/lab/storedRun', () => ({
  storeRun: (name: string, played: unknown) => stored.set(name, structuredClone(played)),
  storedRun: async (name: string) => stored.get(name) ?? null,
}));

beforeEach(() => void vi.stubGlobal('navigator', { hardwareConcurrency: 3 }));
afterEach(() => void (vi.unstubAllGlobals(), stored.clear()));

const batchOf = (games: number) => raceBatch('hare', 'hare', { games });
const wholeSummary = (games: number) =>
  raceTrials.summary(batchOf(games), playPairs(raceTrials, batchOf(games), 0, games / 2));

function raceLab() {
  const workers: FakeWorker[] = [];
  const createWorker = () => workers[workers.push(fakeWorker(batchJobs(raceTrials, ({ game }) => game))) - 1]!;
  const store = createRunStore<RaceBatch, RaceSummary, number>('race', createWorker, raceTrials.summary);
  const ended = () => new Promise((resolve) => store.subscribe(({ run }) => run?.running || resolve(run)));
  return { ...store.getState(), workers, ended, run: () => store.getState().run };
}

test('a run that is restored and extended is the same as a longer one', async () => {
  const before = raceLab();
  before.start(batchOf(4));
  expect(await before.ended()).toMatchObject({ summary: wholeSummary(4), failure: null });
  const after = raceLab();
  await after.restore();
  expect(after.run()).toMatchObject({ summary: wholeSummary(4), running: false });
  after.extend(8);
  expect(await after.ended()).toMatchObject({ summary: wholeSummary(8), rows: [1, 2, 3, 4, 5, 6, 7, 8] });
});

test('a new run stops the one before it', async () => {
  const { start, workers, ended } = raceLab();
  start(batchOf(1000));
  start(batchOf(4));
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, true, false, false]);
  expect(await ended()).toMatchObject({ summary: wholeSummary(4), failure: null });
});

test('a worker that dies stops the run with its reason, and the rest can then be played', async () => {
  const { start, extend, workers, ended } = raceLab();
  start(batchOf(6));
  workers[0]!.crash('Out of memory');
  expect(await ended()).toMatchObject({ failure: 'Out of memory' });
  extend(6);
  expect(await ended()).toMatchObject({ summary: wholeSummary(6), failure: null });
});
