import { availableParallelism } from 'node:os';
import { portionPool, type PortionWorker } from '../../sim/studies/portionPool';
import { Cancelled, type Study } from '../../sim/studies/study';
import { progressBar } from '../sim/progress';
import { threadOf } from '../sim/threads';
import type { Terminal } from '../terminal';

export type StartStudyThread = (system: string) => PortionWorker;

const startStudyThread: StartStudyThread = (system) => threadOf('./studyWorker.js', { system });

export interface StudyOptions {
  system: string;
  workers?: number;
  /** For tests, which have no built worker. */
  start?: StartStudyThread;
}

/** How a command's study ended. If it was cancelled before its first report, there are no findings. */
export type Studied<Findings> =
  { cancelled: false; findings: Findings } | { cancelled: true; findings: Findings | null };

/** Runs a study on threads, with a progress bar. Ctrl+C cancels it, and leaves what it had found. */
export async function runStudy<Question, Findings>(
  study: Study<Question, Findings>,
  question: Question,
  { system, workers = availableParallelism(), start = startStudyThread }: StudyOptions,
  terminal: Terminal,
): Promise<Studied<Findings>> {
  const bar = progressBar(terminal, study.gamesIn(question));
  let [played, latest]: [number, Findings | null] = [0, null];
  const { play, stop } = portionPool(
    () => start(system),
    workers,
    (games) => bar.show((played += games)),
  );
  const cancel = (): void => void stop();
  process.once('SIGINT', cancel);
  try {
    return { cancelled: false, findings: await study.run(question, { play, report: (found) => (latest = found) }) };
  } catch (error) {
    if (error instanceof Cancelled) return { cancelled: true, findings: latest };
    throw error;
  } finally {
    process.off('SIGINT', cancel);
    bar.close();
    await stop();
  }
}

/** Prints the findings. A cancelled study then fails, so that no script takes a part for the whole. */
export function printStudied<Findings>(
  { cancelled, findings }: Studied<Findings>,
  terminal: Terminal,
  written: (findings: Findings) => string,
): void {
  if (findings !== null) terminal.out(written(findings));
  if (cancelled) throw new Error(`Cancelled. ${findings === null ? 'Nothing was' : 'That is what was'} found so far.`);
}
