import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { MechId, VolleyOrder } from '../../../engine/ironsprue/model/terms';
import type { AttackOdds } from '../../../engine/ironsprue/odds/figures';
import type { Location } from '../../../engine/ironsprue/pack/build';
import type { Scene } from '../../../engine/ironsprue/scene';
import { NOT_FETCHED, warn } from '../../../store/notice';
import { startWorker, type WorkerClient } from '../../../store/startWorker';
import type { ODDS_JOBS } from './oddsJobs';
import { type Forecast, oddsOnScreen } from './shownOdds';

type Jobs = typeof ODDS_JOBS;

/** The page fetches its own copy of the jobs only if the worker fails. */
async function jobsOnPage(): Promise<Jobs | null> {
  const fetched = await import('./oddsJobs').catch(() => warn(NOT_FETCHED));
  return fetched ? fetched.ODDS_JOBS : null;
}

class OddsWorker {
  private client?: WorkerClient<Jobs>;
  private queue: Promise<unknown> = Promise.resolve();

  /** The table calls it ahead of the first shot, since starting takes longer than most odds do. */
  start(): WorkerClient<Jobs> {
    return (this.client ??= startWorker(new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' })));
  }

  /** Runs one job at a time, and gives null for one aborted before its turn. If the worker is broken, the page does it. */
  enqueue<T>(signal: AbortSignal, job: (jobs: Jobs | Remote<Jobs>) => T | Promise<T>): Promise<T | null> {
    const run = async (): Promise<T | null> =>
      signal.aborted
        ? null
        : this.start()
            .call(async (remote) => job(remote))
            .catch(async () => {
              const jobs = await jobsOnPage();
              return jobs && job(jobs);
            });
    return (this.queue = this.queue.then(run, run));
  }
}

export const oddsWorker = new OddsWorker();

/** A scene may be a whole match, and only this much of it need cross to the worker. */
const bare = ({ pack, state }: Scene): Scene => ({ pack, state });

/** The odds of an attack, and null until the worker has them. Rough ones are followed by the best that can be had. */
export function useOdds(forecast: Forecast | null): AttackOdds | null {
  const [found, setFound] = useState<{ forecast: Forecast; odds: AttackOdds }>();
  useEffect(() => {
    if (!forecast) return undefined;
    const { scene, attack } = forecast;
    const asking = new AbortController();
    const show = (odds: AttackOdds | null): void => {
      if (!odds || asking.signal.aborted) return;
      oddsOnScreen.set(attack, odds);
      setFound({ forecast, odds });
    };
    void oddsWorker
      .enqueue(asking.signal, (jobs) => oddsOnScreen.get(attack) ?? jobs.promptOdds(bare(scene), attack))
      .then(async (first) => {
        show(first);
        if (first?.margin)
          show(await oddsWorker.enqueue(asking.signal, (jobs) => jobs.patientOdds(bare(scene), attack)));
      });
    return () => asking.abort();
  }, [forecast]);
  return found?.forecast === forecast ? found.odds : null;
}

type Breaks = Partial<Record<Location, number>>;

/** E6. The chance of breaking each part by aiming at it, and undefined until the worker has them. */
export function useAimedBreaks(scene: Scene, mech: MechId, order: VolleyOrder | null): Breaks | undefined {
  const [found, setFound] = useState<{ state: Scene['state']; volley: string; breaks: Breaks }>();
  // They are the same whichever part is picked, and so stay up while the player chooses.
  const { weapon, ammo, target } = order ?? {};
  const volley = [weapon, ammo, target].join();
  useEffect(() => {
    if (!weapon || !ammo || target === undefined) return undefined;
    const asking = new AbortController();
    void oddsWorker
      .enqueue(asking.signal, (jobs) => jobs.aimedBreaks(bare(scene), mech, { weapon, ammo, target }))
      .then((breaks) => breaks && setFound({ state: scene.state, volley, breaks }));
    return () => asking.abort();
  }, [scene, mech, weapon, ammo, target, volley]);
  return found?.state === scene.state && found.volley === volley ? found.breaks : undefined;
}
