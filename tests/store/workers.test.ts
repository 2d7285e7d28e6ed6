import { proxy } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runOnWorkers } from '../../src/store/runOnWorkers';
import { restartingWorker, startWorker, WorkerFailure } from '../../src/store/startWorker';
import { type FakeWorker, fakeWorker } from '../support/worker';

const API = {
  half(value: number): number {
    if (value % 2 === 1) throw new Error('It is odd.');
    return value / 2;
  },
  multiples: (factor: number) =>
    proxy((from: number, to: number) => Array.from({ length: to - from }, (_, at) => factor * (from + at))),
};
type Api = typeof API;

beforeEach(() => void vi.stubGlobal('navigator', { hardwareConcurrency: 4 }));
afterEach(() => void vi.unstubAllGlobals());

function factory(api?: Api) {
  const made: FakeWorker[] = [];
  return { made, create: () => made[made.push(fakeWorker(api)) - 1]! };
}

test('a job that throws leaves the worker running', async () => {
  const client = startWorker<Api>(fakeWorker(API));
  const error = await client.call((api) => api.half(3)).catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ message: 'It is odd.' });
  expect(error).not.toBeInstanceOf(WorkerFailure);
  expect([await client.call((api) => api.half(4)), client.ended()]).toEqual([2, false]);
  client.stop();
});

test.each([
  ['cannot load', (worker: FakeWorker) => worker.crash(), 'The browser could not load its worker.'],
  ['breaks down', (worker: FakeWorker) => worker.crash('Out of memory'), 'Out of memory'],
  ['is stopped', () => {}, 'Its worker was stopped.'],
])('when a worker %s, calls made before and after fail with the first reason', async (_, end, reason) => {
  const worker = fakeWorker();
  const client = startWorker<Api>(worker);
  const before = client.call((api) => api.half(2));
  end(worker);
  client.stop();
  for (const call of [before, client.call((api) => api.half(2))]) {
    await expect(call).rejects.toStrictEqual(new WorkerFailure(reason));
  }
  expect([client.ended(), worker.terminated]).toEqual([true, true]);
});

test('a restarting worker starts when called, and is replaced only after a failure', async () => {
  const { made, create } = factory(API);
  const client = restartingWorker<Api>(create);
  const half = (value: number) => client.call((api) => api.half(value));
  expect(made).toHaveLength(0);
  expect([await half(2), await half(4), made.length]).toEqual([1, 2, 1]);
  await expect(half(3)).rejects.toThrow('It is odd.');
  expect(await half(6)).toBe(3);
  made[1]!.crash();
  expect(await half(8)).toBe(4);
  expect(made.map(({ terminated }) => terminated)).toEqual([true, true, false]);
  client.stop();
});

function multiplesOn(createWorker: () => Worker) {
  const taken: number[] = [];
  const end = vi.fn();
  const cancel = runOnWorkers<Api, number[]>({
    createWorker,
    prepare: (api) => api.multiples(10),
    span: [2, 9],
    take: (values) => taken.push(...values),
    end,
  });
  return { taken, end, cancel, ended: new Promise((resolve) => end.mockImplementation(resolve)) };
}

test('the page leaves a core free, and stops its workers when the work is done', async () => {
  const { made, create } = factory(API);
  const { taken, ended } = multiplesOn(create);
  expect([await ended, taken]).toEqual([null, [20, 30, 40, 50, 60, 70, 80]]);
  expect(made.map(({ terminated }) => terminated)).toEqual([true, true, true]);
});

test('one worker that dies ends the work with its reason', async () => {
  const { made, create } = factory();
  const { ended } = multiplesOn(create);
  made[1]!.crash('Out of memory');
  expect(await ended).toBe('Out of memory');
  expect(made.map(({ terminated }) => terminated)).toEqual([true, true, true]);
});

test('cancelled work stops its workers, and reports nothing', async () => {
  const { made, create } = factory(API);
  const { taken, end, cancel } = multiplesOn(create);
  cancel();
  await new Promise(setImmediate);
  expect([taken, end.mock.calls, made.map(({ terminated }) => terminated)]).toEqual([[], [], [true, true, true]]);
});
