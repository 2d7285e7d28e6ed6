import { releaseProxy, type Remote, wrap } from 'comlink';

/** The worker itself could not be loaded, broke down or was stopped. An error that one job throws is not this. */
export class WorkerFailure extends Error {}

/** A web worker that exposes `Api` through comlink. */
export interface WorkerClient<Api> {
  /** Rejects with `WorkerFailure` where comlink alone would wait for ever. */
  call: <Result>(job: (remote: Remote<Api>) => Promise<Result>) => Promise<Result>;
  stop: () => void;
}

/** After a `WorkerFailure` the worker has `ended`, and every call fails in the same way. */
export function startWorker<Api>(worker: Worker): WorkerClient<Api> & { ended: () => boolean } {
  const remote = wrap<Api>(worker);
  const waiting = new Set<(error: Error) => void>();
  let failure: WorkerFailure | null = null;
  const end = (reason: string): void => {
    if (failure) return;
    failure = new WorkerFailure(reason);
    // Until this, comlink holds the worker, and through its listeners whatever the page had when it stopped.
    remote[releaseProxy]();
    worker.terminate();
    for (const reject of waiting) reject(failure);
  };
  worker.addEventListener('error', (event) => end(event.message || 'The browser could not load its worker.'));
  return {
    call: (job) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.add(reject);
        void job(remote)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop: () => end('Its worker was stopped.'),
    ended: () => failure !== null,
  };
}

/** Starts a worker at the first call. Any call that fails stops it, and the next call starts another. */
export function restartingWorker<Api>(create: () => Worker): WorkerClient<Api> {
  let current: ReturnType<typeof startWorker<Api>> | undefined;
  return {
    async call(job) {
      if (!current || current.ended()) current = startWorker(create());
      const { call, stop } = current;
      return call(job).catch((error: unknown) => {
        stop();
        throw error;
      });
    },
    stop: () => current?.stop(),
  };
}
