import { messageOf } from '../../saves/messageOf';
import { addTally, emptyTally } from '../../sim/tally';
import { type PoolWorker, type Span, WorkerPool } from '../../sim/workerPool';
import type { JobResult, ThreadInput } from './job';

export type StartThread = (input: ThreadInput) => PoolWorker<JobResult>;

/** `script` is another of the build's inputs, so only the built command can start threads. */
export function threadOf<Result>(
  script: string,
  workerData: unknown,
): { run: (job: unknown) => Promise<Result>; stop: () => Promise<void> } {
  const filename = new URL(/* @vite-ignore */ script, import.meta.url).href;
  const thread = import('tinypool').then(
    ({ Tinypool }) => new Tinypool({ filename, minThreads: 1, maxThreads: 1, workerData }),
  );
  return {
    run: async (job) => (await thread).run(job) as Promise<Result>,
    stop: async () => (await thread).destroy(),
  };
}

export const startThread: StartThread = (input) => {
  const { run, stop } = threadOf<JobResult>('./worker.js', input);
  return { run: (...pairs) => run(pairs), stop };
};

/** Plays some pairs of a batch, and tells `progress` how many games have been played under each pack. */
export async function playOnThreads(
  start: StartThread,
  input: ThreadInput,
  pairs: Span,
  threads: number,
  progress: (games: number) => void,
): Promise<JobResult> {
  const gamesBefore = (pair: number): number => Math.min(2 * pair, input.batch.games);
  const pool = new WorkerPool<JobResult>(() => {
    const { run, stop } = start(input);
    const named = (from: number, to: number): Promise<JobResult> =>
      run(from, to).catch((error: unknown) => {
        throw new Error(`A worker stopped in games ${2 * from + 1} to ${gamesBefore(to)}: ${messageOf(error)}`);
      });
    return { run: named, stop };
  }, threads);
  const total: JobResult = { tally: emptyTally(), saved: 0, unsaved: null };
  await pool.run(pairs, ({ tally, saved, unsaved }, [, to]) => {
    addTally(total.tally, tally);
    total.saved += saved;
    total.unsaved ??= unsaved;
    progress(gamesBefore(to) - gamesBefore(pairs[0]));
  });
  await pool.stop();
  return total;
}
