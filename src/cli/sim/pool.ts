import { addTally, emptyTally } from '../../sim/tally';
import type { Done, Orders } from './job';

export interface Pool {
  run(pairs: [from: number, to: number]): Promise<Done>;
  destroy(): Promise<void>;
}

export type StartPool = (orders: Orders, workers: number) => Promise<Pool>;

/** Long enough that handing a job over costs nothing, and short enough that the progress bar moves. */
const JOB_MS = 250;

/** `worker.js` is the build's second input, so only the built command can start threads. */
export const startThreads: StartPool = async (orders, workers) => {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: new URL(/* @vite-ignore */ './worker.js', import.meta.url).href,
    minThreads: workers,
    maxThreads: workers,
    workerData: orders,
  });
};

/**
 * Plays pairs with one job in flight for each worker, so nothing queues and memory stays flat. The clock sizes the
 * jobs, and cannot touch the result: tallies add up to the same however they are cut.
 */
export async function playOnPool(
  startPool: StartPool,
  orders: Orders,
  [first, end]: [from: number, to: number],
  mostWorkers: number,
  progress: (games: number) => void,
): Promise<Done> {
  const total: Done = { tally: emptyTally(), saved: 0, unsaved: null };
  const workers = Math.min(mostWorkers, end - first);
  if (workers === 0) return total;
  const pool = await startPool(orders, workers);
  const gamesBefore = (pair: number): number => Math.min(2 * pair, orders.batch.games);
  let [next, played] = [first, 0];
  const keepBusy = async (): Promise<void> => {
    for (let size = 1; next < end;) {
      const [from, began] = [next, performance.now()];
      const to = (next += Math.min(size, Math.ceil((end - next) / (2 * workers))));
      const { tally, saved, unsaved } = await pool.run([from, to]).catch((error: unknown) => {
        const cause = error instanceof Error ? error.message : String(error);
        throw new Error(`A worker stopped in games ${2 * from + 1} to ${gamesBefore(to)}: ${cause}`);
      });
      addTally(total.tally, tally);
      total.saved += saved;
      total.unsaved ??= unsaved;
      progress((played += gamesBefore(to) - gamesBefore(from)));
      if (performance.now() - began < JOB_MS / 2) size *= 2;
    }
  };
  try {
    await Promise.all(Array.from({ length: workers }, keepBusy));
    return total;
  } finally {
    next = end;
    await pool.destroy();
  }
}
