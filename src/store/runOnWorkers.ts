import type { Remote } from 'comlink';
import { messageOf } from '../saves/messageOf';
import { type PoolWorker, type Span, WorkerPool } from '../sim/workerPool';
import { startWorker } from './startWorker';

const MOST_WORKERS = 8;

export const workersToUse = (): number => Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1));

interface Work<Api, Result> {
  createWorker: () => Worker;
  /** Sends a worker what all its jobs share, and gives the function that runs one. A pack's caches last that way. */
  prepare: (remote: Remote<Api>) => Promise<PoolWorker<Result>['run']>;
  span: Span;
  take: (result: Result) => void;
  /** Not called once the work is cancelled. */
  end: (failure: string | null) => void;
}

/** Runs a `WorkerPool` on web workers. Returns the function that cancels it. */
export function runOnWorkers<Api, Result>({ createWorker, prepare, span, take, end }: Work<Api, Result>): () => void {
  const start = (): PoolWorker<Result> => {
    const { call, stop } = startWorker<Api>(createWorker());
    const prepared = call(prepare);
    return { run: (...job) => prepared.then((run) => call(() => run(...job))), stop };
  };
  const pool = new WorkerPool(start, workersToUse());
  let cancelled = false;
  void pool
    .run(span, take)
    .then(() => null, messageOf)
    .then((failure) => {
      void pool.stop();
      if (!cancelled) end(failure);
    });
  return () => {
    cancelled = true;
    void pool.stop();
  };
}
