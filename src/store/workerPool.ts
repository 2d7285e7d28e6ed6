import type { Remote } from 'comlink';
import { hire, type Hired, messageOf } from './startWorker';
import type { Brief, Jobs } from '../games/ironsprue/lab/lab.worker';

const MOST_WORKERS = 8;
/** A share is sized to take about this long, so that results keep coming and messages cost little. */
const SHARE_MS = 250;

export const hireHand = (): Hired<Jobs> =>
  hire(new Worker(new URL('../games/ironsprue/lab/lab.worker.ts', import.meta.url), { type: 'module' }));

interface Work<R> {
  brief: Brief;
  /** The pieces from `from` up to but not including `to`. */
  from: number;
  to: number;
  job: (worker: Remote<Jobs>, from: number, to: number) => Promise<R>;
  /** Called in the order of the pieces, so that work cut short is the same as less work asked for. */
  take: (result: R) => void;
  /** Not called once the work is cancelled. */
  end: (failure: string | null) => void;
}

/** Shares numbered pieces of work among web workers. Returns the function that cancels it. */
export function shareOut<R>({ brief, from, to, job, take, end }: Work<R>): () => void {
  const hands: Hired<Jobs>[] = [];
  const early = new Map<number, { result: R; until: number }>();
  let [given, taken, over] = [from, from, false];
  const cancel = (): void => {
    over = true;
    for (const hand of hands) hand.dismiss();
  };
  const finish = (failure: string | null): void => {
    if (over) return;
    cancel();
    end(failure);
  };
  const work = async (): Promise<void> => {
    const hand = hireHand();
    hands.push(hand);
    await hand.ask((worker) => worker.brief(brief));
    for (let size = 1; given < to;) {
      const [first, until, began] = [given, Math.min(to, given + size), performance.now()];
      given = until;
      early.set(first, { result: await hand.ask((worker) => job(worker, first, until)), until });
      for (let next = early.get(taken); next && !over; next = early.get(taken)) {
        early.delete(taken);
        taken = next.until;
        take(next.result);
      }
      size = Math.max(1, Math.min(2 * size, Math.floor((size * SHARE_MS) / (performance.now() - began))));
    }
  };
  const workers = Math.min(MOST_WORKERS, Math.max(2, navigator.hardwareConcurrency - 1), to - from);
  Promise.all(Array.from({ length: workers }, work)).then(
    () => finish(null),
    (error: unknown) => finish(messageOf(error)),
  );
  return cancel;
}
