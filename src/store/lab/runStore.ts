import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { present } from '../../engine/core/inconsistency';
import { type BatchOf, editionsOf, pairsIn } from '../../sim/batch';
import { addTally, emptyTally, type Tally } from '../../sim/tally';
import type { BaseSummary } from '../../sim/trials';
import { bookmarkRun, type Reopened } from '../notebook/reopening';
import { newRunMark, type RunMark, type RunSource, runWriter } from '../notebook/storing';
import { runOnWorkers } from '../runOnWorkers';
import { batchAccount, type BatchWords } from './batchAccount';
import type { BatchJobs, Played } from './batchJobs';
import { GameCache } from './cache/gameCache';

/** The page keeps a row for each game. The command line keeps none, and plays any number. */
export const MOST_LAB_GAMES = 100_000;

const REFRESH_MS = 300;
/** The first games are slow, while the browser compiles the engine. */
const PAIRS_FOR_PACE = 8;

/** A batch's first games, with no gap. */
interface PlayedGames<Row> {
  tally: Tally;
  rows: Row[];
  /** How many of them had been played before, counting those under each pack. */
  reused: number;
}

export interface RunOf<Batch = BatchOf, Summary = BaseSummary, Row = unknown> extends PlayedGames<Row>, RunMark {
  batch: Batch;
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
  /** Shows a run of the notebook's as far as it was stored, and stopped. The one that is being played goes on. */
  open: (stored: Reopened) => void;
}

export interface RunParts<Batch extends BatchOf, Summary extends BaseSummary>
  extends BatchWords<Batch, Summary>, Pick<RunSource, 'packFormat'> {
  /** A worker that exposes `batchJobs`. */
  createWorker: () => Worker;
}

/** A game's Lab run, which outlives the screen and is kept in the notebook. */
export function createRunStore<Batch extends BatchOf, Summary extends BaseSummary, Row>(
  parts: RunParts<Batch, Summary>,
): UseBoundStore<StoreApi<RunStore<Batch, Summary, Row>>> {
  const { trials, packFormat, createWorker } = parts;
  const source = { system: trials.game.rules.system, tool: 'batch', packFormat };
  return create((set, get) => {
    let stop: (() => void) | undefined;

    function play({ id, begunAt }: RunMark, batch: Batch, work: PlayedGames<Row>): void {
      const { tally, rows } = work;
      const [began, before, cache] = [performance.now(), tally.pairs, new GameCache()];
      const writer = runWriter(source, { id, begunAt }, () => ({
        ...{ question: batch, account: batchAccount(parts, batch, tally), work },
        ...{ played: rows.length, games: batch.games * editionsOf(batch).length },
        finished: tally.pairs === pairsIn(batch),
      }));
      let timer: ReturnType<typeof setTimeout> | undefined;
      const show = (running: boolean, failure: string | null = null): void => {
        clearTimeout(timer);
        timer = undefined;
        const [done, left] = [tally.pairs - before, pairsIn(batch) - tally.pairs];
        const secondsLeft =
          running && done >= PAIRS_FOR_PACE ? ((performance.now() - began) * left) / done / 1000 : null;
        const summary = trials.summary(batch, tally);
        writer(running);
        set({ run: { ...work, id, begunAt, batch, rows: [...rows], summary, running, secondsLeft, failure } });
      };
      const end = (failure: string | null): void => {
        stop = undefined;
        void cache.close();
        show(false, failure);
      };
      const cancel = runOnWorkers<BatchJobs<BatchOf, Row>, Played<Row>>({
        createWorker,
        prepare: (worker) =>
          Promise.resolve(async (...pairs) => {
            const [played] = await cache.play([{ batch, pairs }], (portions) => worker.portions(portions));
            return present(played, 'games');
          }),
        span: [tally.pairs, pairsIn(batch)],
        take(more) {
          addTally(tally, more.tally);
          for (const row of more.rows) rows.push(row);
          work.reused += more.reused;
          timer ??= setTimeout(() => show(true), REFRESH_MS);
        },
        end,
      });
      stop = () => {
        cancel();
        end(null);
      };
      bookmarkRun(source, id);
      show(true);
    }

    return {
      run: null,
      start(batch) {
        stop?.();
        play(newRunMark(), batch, { tally: emptyTally(), rows: [], reused: 0 });
      },
      cancel: () => stop?.(),
      extend(games) {
        const { run } = get();
        if (!run || run.running) return;
        play(
          run,
          { ...run.batch, games },
          { tally: structuredClone(run.tally), rows: [...run.rows], reused: run.reused },
        );
      },
      open({ run: { id, begunAt }, question, work }) {
        if (stop && get().run?.id === id) return;
        stop?.();
        const [batch, played] = [question as Batch, work as PlayedGames<Row>];
        const summary = trials.summary(batch, played.tally);
        bookmarkRun(source, id);
        set({ run: { ...played, id, begunAt, batch, summary, running: false, secondsLeft: null, failure: null } });
      },
    };
  });
}
