import { wrap } from 'comlink';
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { standardPack } from '../../files/standardPack';
import type { Figure, Job, JobKind, runJob } from './trials/jobs';

const MOST_KEPT = 1500;

interface Known {
  pack: Pack | null;
  /** Keyed by the whole question, so that a figure can never be shown for another. */
  figures: ReadonlyMap<string, Figure>;
  failed: boolean;
}

const useKnown = create<Known>(() => ({ pack: null, figures: new Map(), failed: false }));

const keys = new WeakMap<Job, string>();

function keyOf(job: Job): string {
  const key = keys.get(job) ?? JSON.stringify(job);
  keys.set(job, key);
  return key;
}

type Ask = (pack: Pack, job: Job) => Promise<Figure>;

function startWorker(): Ask {
  const worker = new Worker(new URL('./figures.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<typeof runJob>(worker);
  return (pack, job) =>
    new Promise((resolve, reject) => {
      const fail = (): void => {
        worker.terminate();
        reject(new Error("the range's worker stopped"));
      };
      worker.onerror = fail;
      remote({ ...pack, maps: [] }, job).then(resolve, fail);
    });
}

let ask: Ask | undefined;
let wanted: readonly Job[] = [];
let working = false;

/** One job at a time, always the first that is still wanted, so that a slider's trail is never worked through. */
async function work(): Promise<void> {
  if (working) return;
  working = true;
  try {
    for (;;) {
      const { pack, figures } = useKnown.getState();
      const job = wanted.find((next) => !figures.has(keyOf(next)));
      if (!pack || !job) return;
      ask ??= startWorker();
      const figure = await ask(job.standard ? standardPack : pack, job);
      if (useKnown.getState().pack !== pack) continue;
      const current = new Set(wanted.map(keyOf));
      const kept = [...figures].filter(([key]) => figures.size < MOST_KEPT || current.has(key));
      useKnown.setState({ figures: new Map(kept).set(keyOf(job), figure) });
    }
  } catch {
    ask = undefined;
    useKnown.setState({ failed: true });
  } finally {
    working = false;
  }
}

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
    wanted = jobs;
    useKnown.setState((now) => ({ pack, figures: now.pack === pack ? now.figures : new Map(), failed: false }));
    void work();
    return () => {
      wanted = [];
    };
  }, [pack, jobs]);
  const of = <K extends JobKind>(job: Job<K> | null | undefined): Figure<K> | undefined =>
    job && known.pack === pack ? (known.figures.get(keyOf(job)) as Figure<K> | undefined) : undefined;
  return { of, busy: !known.failed && jobs.some((job) => !of(job)), failed: known.failed };
}
