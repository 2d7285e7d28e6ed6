import { useEffect } from 'react';
import { create } from 'zustand';
import { memoByIdentity } from '../../../../engine/core/memo';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { restartingWorker } from '../../../../store/startWorker';
import { standardPack } from '../../files/standardPack';
import type { Figure, Job, JobKind, runJob } from './trials/jobs';

const MOST_CACHED = 1500;

interface Known {
  pack: Pack | null;
  /** Keyed by the whole question, so that a figure can never be shown for another. */
  figures: ReadonlyMap<string, Figure>;
  failed: boolean;
}

const keyOf = memoByIdentity((job: Job) => JSON.stringify(job));

/** Works out the figures that are wanted, and caches them for as long as the pack is the same. */
class FigureQueue {
  readonly useKnown = create<Known>(() => ({ pack: null, figures: new Map(), failed: false }));
  wanted: readonly Job[] = [];
  private working = false;
  private readonly worker = restartingWorker<typeof runJob>(
    () => new Worker(new URL('./figures.worker.ts', import.meta.url), { type: 'module' }),
  );

  /** One job at a time, always the first that is still wanted, so that a slider's trail is never worked through. */
  async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    const { getState, setState } = this.useKnown;
    try {
      for (;;) {
        const { pack, figures } = getState();
        const job = this.wanted.find((next) => !figures.has(keyOf(next)));
        if (!pack || !job) return;
        const figure = await this.worker.call<Figure>((run) =>
          run({ ...(job.standard ? standardPack : pack), maps: [] }, job),
        );
        if (getState().pack !== pack) continue;
        const current = new Set(this.wanted.map(keyOf));
        const cached = [...figures].filter(([key]) => figures.size < MOST_CACHED || current.has(key));
        setState({ figures: new Map(cached).set(keyOf(job), figure) });
      }
    } catch {
      setState({ failed: true });
    } finally {
      this.working = false;
    }
  }
}

const queue = new FigureQueue();
const { useKnown } = queue;

export interface Figures {
  /** Undefined until the worker has it. */
  of: <K extends JobKind>(job: Job<K> | null | undefined) => Figure<K> | undefined;
  busy: boolean;
  /** The worker stopped. The next change starts another. */
  failed: boolean;
}

/** Has these jobs worked out in the background, in this order. */
export function useFigures(pack: Pack, jobs: readonly Job[]): Figures {
  const known = useKnown();
  useEffect(() => {
    queue.wanted = jobs;
    useKnown.setState((now) => ({ pack, figures: now.pack === pack ? now.figures : new Map(), failed: false }));
    void queue.work();
    return () => {
      queue.wanted = [];
    };
  }, [pack, jobs]);
  const of = <K extends JobKind>(job: Job<K> | null | undefined): Figure<K> | undefined =>
    job && known.pack === pack ? (known.figures.get(keyOf(job)) as Figure<K> | undefined) : undefined;
  return { of, busy: !known.failed && jobs.some((job) => !of(job)), failed: known.failed };
}
