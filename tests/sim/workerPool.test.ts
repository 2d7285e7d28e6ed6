import { afterEach, expect, test, vi } from 'vitest';
import { type Span, WorkerPool } from '../../src/sim/workerPool';

afterEach(() => void vi.restoreAllMocks());

/** A pool whose jobs end only when the test says so. */
function heldPool(size: number) {
  const jobs: { job: Span; finish: () => Promise<void>; fail: (error: Error) => void }[] = [];
  const workers = { started: 0, stopped: 0 };
  const pool = new WorkerPool<string>(() => {
    workers.started++;
    return {
      run: (...job) =>
        new Promise((resolve, fail) => {
          const finish = () => (resolve(job.join('-')), new Promise<void>(setImmediate));
          jobs.push({ job, finish, fail });
        }),
      stop: () => void workers.stopped++,
    };
  }, size);
  const taken: string[] = [];
  return { pool, jobs, workers, taken, run: (span: Span) => pool.run(span, (result) => taken.push(result)) };
}

/** The sizes of the jobs that one worker is given, by a clock on which each piece takes so long. */
async function jobSizes(pieces: number, msEach: (piece: number) => number): Promise<number[]> {
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const run = async (from: number, to: number) => {
    for (let piece = from; piece < to; piece++) clock += msEach(piece);
    return to - from;
  };
  const sizes: number[] = [];
  await new WorkerPool(() => ({ run, stop() {} }), 1).run([0, pieces], (size) => sizes.push(size));
  return sizes;
}

test('results are taken in order, whichever job ends first', async () => {
  const { jobs, taken, run } = heldPool(3);
  const running = run([5, 8]);
  await jobs[2]!.finish();
  await jobs[1]!.finish();
  expect(taken).toEqual([]);
  await jobs[0]!.finish();
  await running;
  expect(taken).toEqual(['5-6', '6-7', '7-8']);
});

test.each([
  [[0, 100], 4],
  [[0, 2], 2],
  [[3, 3], 0],
] as [Span, number][])('a pool of four with the work %j starts %i workers, with a job each', (span, count) => {
  const { jobs, workers, run } = heldPool(4);
  void run(span);
  expect([workers.started, jobs.length]).toEqual([count, count]);
});

test('jobs double until one takes a quarter of a second, and shrink towards the end', async () => {
  expect(await jobSizes(115, () => 10)).toEqual([1, 2, 4, 8, 16, 25, 25, 17, 9, 4, 2, 1, 1]);
});

test('jobs shrink when the work slows, but never to nothing', async () => {
  expect((await jobSizes(40, (piece) => (piece < 7 ? 0 : 1000))).slice(0, 6)).toEqual([1, 2, 4, 8, 1, 1]);
});

test('the first failure is thrown, stops every worker, and ends the handing out', async () => {
  const { jobs, workers, taken, run } = heldPool(2);
  const running = run([0, 100]);
  jobs[1]!.fail(new Error('no memory'));
  await expect(running).rejects.toThrow('no memory');
  await jobs[0]!.finish();
  expect([workers.stopped, jobs.length, taken]).toEqual([2, 2, []]);
});

test('a worker that cannot be started fails the run', async () => {
  const pool = new WorkerPool(() => {
    throw new Error('not allowed');
  }, 2);
  await expect(pool.run([0, 4], () => {})).rejects.toThrow('not allowed');
});

test('a stopped run takes nothing more, and the jobs that it cut off are no failure', async () => {
  const { pool, jobs, workers, taken, run } = heldPool(2);
  const running = run([0, 100]);
  await jobs[0]!.finish();
  await pool.stop();
  await jobs[1]!.finish();
  jobs[2]!.fail(new Error('terminated'));
  await running;
  expect([workers.stopped, jobs.length, taken]).toEqual([2, 3, ['0-1']]);
});
