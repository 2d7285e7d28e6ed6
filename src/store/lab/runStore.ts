import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type BatchOf, pairsIn } from '../../sim/batch';
import { addTally, emptyTally, type Tally } from '../../sim/tally';
import type { BaseSummary } from '../../sim/trials';
import { runOnWorkers } from '../runOnWorkers';
import type { BatchJobs } from './batchJobs';
import { type PlayedGames, storedRun, storeRun } from './storedRun';

/** The page keeps a row for each game. The command line keeps none, and plays any number. */
export const MOST_LAB_GAMES = 100_000;

const REFRESH_MS = 300;
const STORE_MS = 10_000;
/** The first games are slow, while the browser compiles the engine. */
const PAIRS_FOR_PACE = 8;

export interface RunOf<Batch = BatchOf, Summary = BaseSummary, Row = unknown> extends PlayedGames<Batch, Row> {
  summary: Summary;
  running: boolean;
  /** At the pace so far. Null until there is one. */
  secondsLeft: number | null;
  failure: string | null;
}

export interface RunStore<Batch = BatchOf, Summary = BaseSummary, Row = unknown> {
  run: RunOf<Batch, Summary, Row> | null;
  /** The batch must have no faults, and an even number of games. */
  start: (batch: Batch) => void;
  cancel: () => void;
  /** Keeps the games played, and plays on until there are `games`. */
  extend: (games: number) => void;
  /** After a reload, brings back this tab's run as far as it was stored, and stopped. */
  restore: () => Promise<void>;
}

/** A game's Lab run, which outlives the screen. It is stored under `name`, and played by workers that expose `batchJobs`. */
export function createRunStore<Batch extends BatchOf, Summary, Row>(
  name: string,
  createWorker: () => Worker,
  summaryOf: (batch: Batch, tally: Tally) => Summary,
): UseBoundStore<StoreApi<RunStore<Batch, Summary, Row>>> {
  return create((set, get) => {
    let stop: (() => void) | undefined;

    function play(batch: Batch, tally: Tally, rows: Row[]): void {
      const [began, before] = [performance.now(), tally.pairs];
      let timer: ReturnType<typeof setTimeout> | undefined;
      let storedAt = -Infinity;
      const show = (running: boolean, failure: string | null = null): void => {
        clearTimeout(timer);
        timer = undefined;
        if (!running) stop = undefined;
        const now = performance.now();
        if (!running || now - storedAt > STORE_MS) {
          storedAt = now;
          storeRun(name, { batch, tally, rows });
        }
        const [done, left] = [tally.pairs - before, pairsIn(batch) - tally.pairs];
        const secondsLeft = running && done >= PAIRS_FOR_PACE ? ((now - began) * left) / done / 1000 : null;
        set({
          run: { batch, tally, rows: [...rows], summary: summaryOf(batch, tally), running, secondsLeft, failure },
        });
      };
      const cancel = runOnWorkers<BatchJobs<BatchOf, Row>, { tally: Tally; rows: Row[] }>({
        createWorker,
        prepare: (worker) => worker.pairs(batch),
        span: [tally.pairs, pairsIn(batch)],
        take(more) {
          addTally(tally, more.tally);
          rows.push(...more.rows);
          timer ??= setTimeout(() => show(true), REFRESH_MS);
        },
        end: (failure) => show(false, failure),
      });
      stop = () => {
        cancel();
        show(false);
      };
      show(true);
    }

    return {
      run: null,
      start(batch) {
        stop?.();
        play(batch, emptyTally(), []);
      },
      cancel: () => stop?.(),
      extend(games) {
        const { run } = get();
        if (run && !run.running) play({ ...run.batch, games }, run.tally, [...run.rows]);
      },
      async restore() {
        const played = get().run ? null : await storedRun<Batch, Row>(name);
        if (!played || get().run) return;
        const summary = summaryOf(played.batch, played.tally);
        set({ run: { ...played, summary, running: false, secondsLeft: null, failure: null } });
      },
    };
  });
}
