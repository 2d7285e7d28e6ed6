import { vi } from 'vitest';
import { whenSaved } from '../../src/store/autosave';
import { batchJobs } from '../../src/store/lab/batchJobs';
import { createLab } from '../../src/store/lab/lab';
import { RACE_PACK } from './toyGame';
import { type RaceBatch, type RaceSummary, raceTrials } from './toyTrials';
import { type FakeWorker, fakeWorker } from './worker';

export const STANDARD = { id: 'race', ...RACE_PACK };
export const LONGER = { id: 'longer', name: 'Longer', goal: 30 };

/** A tab's Lab for the toy game, which counts the games that its workers play. */
export function raceLab() {
  const workers: FakeWorker[] = [];
  const begin = vi.fn(raceTrials.begin);
  const jobs = () => batchJobs({ ...raceTrials, begin }, ({ game }) => game);
  const parts = {
    trials: raceTrials,
    packFormat: {
      standard: STANDARD,
      changes: (before, after) => (before.goal === after.goal ? [] : [{ text: 'Goal' }]),
    },
    createWorker: () => workers[workers.push(fakeWorker(jobs())) - 1]!,
  };
  const lab = createLab<RaceBatch, RaceSummary, number>({
    ...parts,
    name: 'race',
    batchFaults: () => [],
    playedIn: () => 'Races',
    verdictOf: ({ summary }) => ({ headline: summary.verdict, detail: '', clear: true }),
  });
  const run = () => lab.useRun.getState().run!;
  async function ended() {
    if (run().running) await new Promise((resolve) => lab.useRun.subscribe(({ run }) => run?.running || resolve(run)));
    await whenSaved();
    return run();
  }
  return {
    ...lab.useRun.getState(),
    parts,
    reopen: lab.reopen,
    workers,
    ended,
    run,
    begun: () => begin.mock.calls.length,
  };
}
