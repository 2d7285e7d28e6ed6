import { emptyGameCache } from '../../support/storage';
import { beforeEach, expect, test, vi } from 'vitest';
import { fromLetters, unpackJson } from '../../../src/saves/packedJson';
import { withPacks } from '../../../src/sim/runFile';
import { playPairs } from '../../../src/sim/tally';
import { openCache, trimCache } from '../../../src/store/lab/cache/database';
import { fetchRun } from '../../../src/store/notebook/notebook';
import { LONGER, raceLab, STANDARD } from '../../support/toyLab';
import { type RaceBatch, raceBatch, raceTrials } from '../../support/toyTrials';

beforeEach(async () => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 3 });
  vi.stubEnv('VITE_PLAY_CODE', 'first');
  await emptyGameCache();
});

const batchOf = (games: number, more: Partial<RaceBatch> = {}) =>
  raceBatch('hare', 'hare', { games, pack: STANDARD, ...more });
const wholeTally = (batch: RaceBatch) => playPairs(raceTrials, batch, 0, batch.games / 2);
const wholeSummary = (games: number) => raceTrials.summary(batchOf(games), wholeTally(batchOf(games)));

async function played(batch: RaceBatch) {
  const lab = raceLab();
  lab.start(batch);
  return { ...(await lab.ended()), begun: lab.begun() };
}

test('a run that is reopened in another tab and continued is the same as a longer one, and still one run', async () => {
  const { id, summary } = await played(batchOf(4));
  expect(summary).toEqual(wholeSummary(4));
  const [after, run] = [raceLab(), await fetchRun(id)];
  const stored = { run, question: withPacks(run.question, run.packs), work: unpackJson(fromLetters(run.work)) };
  after.reopen({ ...stored, how: 'show' });
  expect(after.run()).toMatchObject({ summary: wholeSummary(4), running: false });
  after.reopen({ ...stored, how: 'continue' });
  expect(await after.ended()).toMatchObject({ summary: wholeSummary(8), rows: [1, 2, 3, 4, 5, 6, 7, 8] });
  expect(await fetchRun(id)).toMatchObject({ played: 8, games: 8, finished: true, headline: wholeSummary(8).verdict });
});

test('a new run stops the one before it, and both are stored', async () => {
  const { start, workers, ended, run } = raceLab();
  start(batchOf(1000));
  const { id } = run();
  start(batchOf(4));
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, true, false, false]);
  expect(await ended()).toMatchObject({ summary: wholeSummary(4), failure: null });
  expect([await fetchRun(id), await fetchRun(run().id)]).toMatchObject([{ finished: false }, { finished: true }]);
});

test('a worker that dies stops the run with its reason, and the rest can then be played', async () => {
  const { start, extend, workers, ended } = raceLab();
  start(batchOf(6));
  workers[0]!.crash('Out of memory');
  expect(await ended()).toMatchObject({ failure: 'Out of memory' });
  extend(6);
  expect(await ended()).toMatchObject({ summary: wholeSummary(6), failure: null });
});

test('games already played under either pack are not played again, and the tally is the same as if they were', async () => {
  await played(batchOf(20));
  const steps: [RaceBatch, number][] = [
    [batchOf(30, { against: LONGER }), 20],
    [batchOf(30, { against: { name: 'Shorter', goal: 10 } }), 30],
    [batchOf(30, { pack: LONGER, against: STANDARD }), 60],
  ];
  for (const [batch, reused] of steps) {
    const run = await played(batch);
    expect(run).toMatchObject({ reused, begun: 60 - reused });
    expect(run.tally).toEqual(wholeTally(batch));
  }
});

test.each([
  ['its name, note, aims and headline', { pack: { goal: 20, name: 'B', note: 'n', aims: [], headline: 'wins' } }, 6],
  ['a number', { pack: LONGER }, 0],
  ['the seed', { seed: 'other' }, 0],
  ['the set-up', { face: 5 }, 0],
  ['a bot', { bots: [{ name: 'hare' }, { name: 'tortoise' }] }, 0],
])('with a change to %s, the right games are reused', async (_, change, reused) => {
  await played(batchOf(6));
  expect(await played(batchOf(6, change as Partial<RaceBatch>))).toMatchObject({ reused });
});

test('games that other code played, that failed or that are damaged are played again', async () => {
  await played(batchOf(6));
  vi.stubEnv('VITE_PLAY_CODE', 'second');
  expect(await played(batchOf(6))).toMatchObject({ reused: 0 });
  await played(raceBatch('cheat', 'hare', { games: 6 }));
  expect(await played(raceBatch('cheat', 'hare', { games: 6 }))).toMatchObject({ reused: 0 });
  const db = await openCache();
  for (const key of await db.getAllKeys('chunks')) {
    const chunk = (await db.get('chunks', key))!;
    await db.put('chunks', { ...chunk, data: chunk.data.slice(0, -9) }, key);
  }
  expect(await played(batchOf(6))).toMatchObject({ reused: 0, summary: wholeSummary(6) });
});

test('a full cache forgets the games that were used longest ago', async () => {
  const clock = vi.spyOn(Date, 'now');
  for (const [time, seed] of ['a', 'b', 'a'].entries()) {
    clock.mockReturnValue(time);
    await played(batchOf(6, { seed }));
  }
  clock.mockRestore();
  const db = await openCache();
  await trimCache(db, Math.max(...(await db.getAll('series')).map(({ bytes }) => bytes)));
  expect([await played(batchOf(6, { seed: 'a' })), await played(batchOf(6, { seed: 'b' }))]).toMatchObject([
    { reused: 6 },
    { reused: 0 },
  ]);
});
