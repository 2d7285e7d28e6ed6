import { create } from 'zustand';
import { messageOf } from '../../saves/messageOf';
import type { BatchOf } from '../../sim/batch';
import { portionPool, type PortionWorker } from '../../sim/studies/portionPool';
import { Cancelled, type Study, type StudyKind } from '../../sim/studies/study';
import { workersToUse } from '../runOnWorkers';
import { startWorker } from '../startWorker';
import type { BatchJobs } from './batchJobs';
import { type LabParts, systemOf } from './labParts';

/** The first games are slow, while the browser compiles the engine. */
const GAMES_FOR_PACE = 16;

export interface StudyRun<Question = unknown, Findings = unknown> {
  question: Question;
  /** Null until the study's first report. */
  findings: Findings | null;
  state: 'running' | 'finished' | 'stopped';
  played: number;
  /** The most that it will play. */
  games: number;
  /** At the pace so far. Null until there is one. */
  secondsLeft: number | null;
  failure: string | null;
  cancel: () => void;
}

/** Each game's latest study of each kind. It outlives the screen. */
const useStudies = create<Partial<Record<string, StudyRun>>>(() => ({}));

const keyOf = (parts: LabParts, kind: StudyKind): string => `${systemOf(parts)} ${kind}`;

export function useStudyRun<Question, Findings>(
  parts: LabParts,
  { kind }: Study<Question, Findings>,
): StudyRun<Question, Findings> | undefined {
  return useStudies((runs) => runs[keyOf(parts, kind)]) as StudyRun<Question, Findings> | undefined;
}

function portionWorker({ createWorker }: LabParts): PortionWorker {
  const { call, stop } = startWorker<BatchJobs<BatchOf, unknown>>(createWorker());
  return { run: (portions) => call((worker) => worker.portions(portions)), stop };
}

/** The question must have no faults. A study of the same kind that is still running is cancelled. */
export function startStudy<Question, Findings>(
  parts: LabParts,
  study: Study<Question, Findings>,
  question: Question,
): void {
  const key = keyOf(parts, study.kind);
  useStudies.getState()[key]?.cancel();
  const [began, games] = [performance.now(), study.gamesIn(question)];
  let played = 0;
  const { play, stop } = portionPool(
    () => portionWorker(parts),
    workersToUse(),
    (more) => {
      played += more;
      const secondsLeft =
        played < GAMES_FOR_PACE ? null : ((performance.now() - began) * (games - played)) / played / 1000;
      update({ played, secondsLeft });
    },
  );
  const cancel = (): void => end({ state: 'stopped' });
  function update(change: Partial<StudyRun>): void {
    const run = useStudies.getState()[key];
    if (run?.cancel === cancel && run.state === 'running') useStudies.setState({ [key]: { ...run, ...change } });
  }
  function end(change: Partial<StudyRun>): void {
    void stop();
    update({ ...change, secondsLeft: null });
  }
  const blank = { findings: null, played, secondsLeft: null, failure: null };
  useStudies.setState({ [key]: { ...blank, question, state: 'running', games, cancel } });
  study.run(question, { play, report: (findings) => update({ findings }) }).then(
    (findings) => end({ findings, state: 'finished' }),
    (error: unknown) => end({ state: 'stopped', failure: error instanceof Cancelled ? null : messageOf(error) }),
  );
}
