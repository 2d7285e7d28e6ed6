/** Numbered pieces of work, from `from` up to but not including `to`. */
export type Span = [from: number, to: number];

/** A thread of the command line's, or a web worker of the page's. */
export interface PoolWorker<Result> {
  run: (...job: Span) => Promise<Result>;
  stop: () => void | Promise<void>;
}

/** Long enough that handing a job over costs nothing, and short enough that results keep coming. */
const JOB_MS = 250;

/** Shares work among up to `size` workers, with one job in flight for each, so that nothing queues. */
export class WorkerPool<Result> {
  private readonly workers: PoolWorker<Result>[] = [];
  private stopped = false;

  constructor(
    private readonly startWorker: () => PoolWorker<Result>,
    private readonly size: number,
  ) {}

  /**
   * Cuts the work into jobs, and hands `take` their results in order, so that work cut short is the same as less work
   * asked for. The clock sizes the jobs, so results must add up to the same however they are cut. The first failure
   * stops the pool, and is thrown.
   */
  async run([first, end]: Span, take: (result: Result, job: Span) => void): Promise<void> {
    const count = Math.min(this.size, end - first);
    const early = new Map<number, { result: Result; job: Span }>();
    let [given, taken] = [first, first];
    const takeInOrder = (): void => {
      for (let next = early.get(taken); next && !this.stopped; next = early.get(taken)) {
        early.delete(taken);
        taken = next.job[1];
        take(next.result, next.job);
      }
    };
    const keepBusy = async (at: number): Promise<void> => {
      for (let size = 1; given < end && !this.stopped;) {
        const worker = (this.workers[at] ??= this.startWorker());
        const [from, began] = [given, performance.now()];
        // Jobs shrink towards the end, so that the workers finish together.
        const job: Span = [from, (given += Math.min(size, Math.ceil((end - from) / (2 * count))))];
        early.set(from, { result: await worker.run(...job), job });
        takeInOrder();
        size = Math.max(1, Math.floor(size * Math.min(2, JOB_MS / (performance.now() - began))));
      }
    };
    try {
      await Promise.all(Array.from({ length: count }, (_, at) => keepBusy(at)));
    } catch (error) {
      if (this.stopped) return;
      await this.stop();
      throw error;
    }
  }

  /** Ends the workers. A run in progress takes no more results, and does not fail. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.workers.splice(0).map(async (worker) => worker.stop()));
  }
}
