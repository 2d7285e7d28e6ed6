import { create } from 'zustand';
import { sum } from '../../engine/core/sum';
import { messageOf } from '../../saves/messageOf';
import type { BatchOf } from '../../sim/batch';
import { portionPool, type PortionWorker } from '../../sim/studies/portionPool';
import { Cancelled, type Study, type StudyKind } from '../../sim/studies/study';
import { bookmarkRun, type Reopened, useReopening } from '../notebook/reopening';
import { newRunMark, type RunMark, type RunSource, runWriter } from '../notebook/storing';
import { workersToUse } from '../runOnWorkers';
import { startWorker } from '../startWorker';
import type { BatchJobs } from './batchJobs';
import { GameCache } from './cache/gameCache';
import { type LabParts, systemOf } from './labParts';

/** The first games are slow, while the browser compiles the engine. */
const GAMES_FOR_PACE = 16;

/** How far a study has got. */
interface Reached<Findings> {
  /** Null until the study's first report. */
  findings: Findings | null;
  played: number;
  /** How many of those had been played before. */
  reused: number;
}

export interface StudyRun<Question = unknown, Findings = unknown> extends Reached<Findings>, RunMark {
  question: Question;
  state: 'running' | 'finished' | 'stopped';
  /** The most that it will play. */
  games: number;
  /** At the pace so far. Null until there is one. */
  secondsLeft: number | null;
  failure: string | null;
  cancel: () => void;
  /** Plays the rest of one that has stopped. */
  resume: () => void;
}

/** Each game's latest study of each kind. It outlives the screen. */
const useStudies = create<Partial<Record<string, StudyRun>>>(() => ({}));

const keyOf = (parts: LabParts, kind: StudyKind): string => `${systemOf(parts)} ${kind}`;

const sourceOf = (parts: LabParts, tool: StudyKind): RunSource => ({
  system: systemOf(parts),
  tool,
  packFormat: parts.packEditor.description,
});

function portionWorker({ createWorker }: LabParts, cache: GameCache, reused: (games: number) => void): PortionWorker {
  const { call, stop } = startWorker<BatchJobs<BatchOf, unknown>>(createWorker());
  return {
    async run(portions) {
      const results = await cache.play(portions, (known) => call((worker) => worker.portions(known)));
      reused(sum(results.map((result) => result.reused)));
      return results.map(({ tally }) => tally);
    },
    stop,
  };
}

/** A study goes on by running again from its start, over the cached games. Until it passes `before`, that is shown. */
function play<Question, Findings>(
  parts: LabParts,
  study: Study<Question, Findings>,
  { id, begunAt, question }: RunMark & { question: Question },
  before: Reached<Findings>,
): void {
  const [key, source, games] = [keyOf(parts, study.kind), sourceOf(parts, study.kind), study.gamesIn(question)];
  useStudies.getState()[key]?.cancel();
  let [began, played, reused] = [performance.now(), 0, before.reused];
  let latest: Findings | null = null;
  let run: StudyRun<Question, Findings> = {
    ...{ id, begunAt, question, games, findings: before.findings, played: before.played, reused },
    ...{ state: 'running', secondsLeft: null, failure: null },
    cancel: () => end({ state: 'stopped' }),
    resume: () => play(parts, study, run, run),
  };
  const writer = runWriter(source, run, () => ({
    ...{ question, games, played: run.played, finished: run.state === 'finished' },
    account: study.account(question, run.findings),
    work: { findings: run.findings, played: run.played, reused: run.reused } satisfies Reached<Findings>,
  }));
  function update(change: Partial<typeof run>): void {
    if (run.state !== 'running') return;
    run = { ...run, ...change };
    writer(run.state === 'running');
    useStudies.setState({ [key]: run });
  }
  function count(more: number): void {
    played += more;
    const fresh = played - before.played;
    if (fresh <= 0) began = performance.now();
    const secondsLeft = fresh < GAMES_FOR_PACE ? null : ((performance.now() - began) * (games - played)) / fresh / 1000;
    if (fresh > 0) update({ played, reused: Math.min(reused, played), secondsLeft, findings: latest ?? run.findings });
  }
  function report(findings: Findings): void {
    latest = findings;
    if (played >= before.played) update({ findings });
  }
  const cache = new GameCache();
  const countReused = (more: number): void => void (reused += played >= before.played ? more : 0);
  const pool = portionPool(() => portionWorker(parts, cache, countReused), workersToUse(), count);
  function end(change: Partial<typeof run>): void {
    void pool.stop();
    void cache.close();
    update({ ...change, secondsLeft: null });
  }
  bookmarkRun(source, id);
  update({});
  study.run(question, { play: pool.play, report }).then(
    (findings) => end({ findings, state: 'finished' }),
    (error: unknown) => end({ state: 'stopped', failure: error instanceof Cancelled ? null : messageOf(error) }),
  );
}

/** The question must have no faults. A study of the same kind that is still running is cancelled. */
export function startStudy<Question, Findings>(
  parts: LabParts,
  study: Study<Question, Findings>,
  question: Question,
): void {
  play(parts, study, { ...newRunMark(), question }, { findings: null, played: 0, reused: 0 });
}

function reopen<Question, Findings>(parts: LabParts, study: Study<Question, Findings>, stored: Reopened): void {
  const [{ id, begunAt, games, finished }, question] = [stored.run, stored.question as Question];
  if (stored.how === 'again') return startStudy(parts, study, question);
  const key = keyOf(parts, study.kind);
  const shown = useStudies.getState()[key];
  if (shown?.id === id && shown.state === 'running') return;
  shown?.cancel();
  const run: StudyRun<Question, Findings> = {
    ...(stored.work as Reached<Findings>),
    ...{ id, begunAt, question, games, state: finished ? 'finished' : 'stopped', secondsLeft: null, failure: null },
    cancel: () => undefined,
    resume: () => play(parts, study, run, run),
  };
  bookmarkRun(sourceOf(parts, study.kind), id);
  useStudies.setState({ [key]: run });
  if (stored.how === 'continue' && !finished) run.resume();
}

/** The tool's run: the last that it began, or was handed by the notebook, or had before a reload. */
export function useStudyRun<Question, Findings>(
  parts: LabParts,
  study: Study<Question, Findings>,
): StudyRun<Question, Findings> | undefined {
  const key = keyOf(parts, study.kind);
  useReopening(
    parts.trials.game,
    study.kind,
    () => !useStudies.getState()[key],
    (stored) => reopen(parts, study, stored),
  );
  return useStudies((runs) => runs[key]) as StudyRun<Question, Findings> | undefined;
}
