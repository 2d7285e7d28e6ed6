import { create } from 'zustand';
import { readSave } from '../files/read';
import { type Batch, pairsIn } from '../../../sim/batch';
import { summaryCsv } from '../trials/csv';
import { type Summary, summaryOf } from '../trials/summary';
import { addTally, emptyTally } from '../../../sim/tally';
import { download } from '../../../store/files';
import { openReplay } from '../../../store/matchScreens';
import { openMatch } from '../../../store/openMatch';
import { openUnstored } from '../../../store/resumeGame';
import { messageOf } from '../../../saves/messageOf';
import { startWorker } from '../../../store/startWorker';
import { annotatedCopy } from '../../../store/library/annotatedCopy';
import { warn } from '../../../store/notice';
import { useScreen } from '../../../store/screen';
import { runOnWorkers } from '../../../store/runOnWorkers';
import type { GameRow, Jobs } from './lab.worker';
import { createLabWorker } from './labWorker';
import { useLabGame } from './open';
import { type Played, storedRun, storeRun } from './storedRun';

const REFRESH_MS = 300;
const STORE_MS = 10_000;
/** The first games are slow, while the browser compiles the engine. */
const PAIRS_FOR_PACE = 8;

export interface Run extends Played {
  /** Of the batch's first games, with no gap. */
  summary: Summary;
  running: boolean;
  /** At the pace so far. Null until there is one. */
  secondsLeft: number | null;
  failure: string | null;
}

/** A run outlives the Lab's screen, so that a replay can be watched while it goes on. */
export const useRun = create<{ run: Run | null; opening: GameRow | null; stop?: () => void }>(() => ({
  run: null,
  opening: null,
}));

export const cancelRun = (): void => useRun.getState().stop?.();

function play({ batch, tally, rows: earlier }: Played): void {
  const rows = [...earlier];
  const [began, before] = [performance.now(), tally.pairs];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let storedAt = -Infinity;
  const show = (running: boolean, failure: string | null = null): void => {
    clearTimeout(timer);
    timer = undefined;
    if (!running) useRun.setState({ stop: undefined });
    if (!running || performance.now() - storedAt > STORE_MS) {
      storedAt = performance.now();
      storeRun({ batch, tally, rows });
    }
    const [done, left] = [tally.pairs - before, pairsIn(batch) - tally.pairs];
    const secondsLeft = running && done >= PAIRS_FOR_PACE ? ((performance.now() - began) * left) / done / 1000 : null;
    useRun.setState({
      run: { batch, tally, summary: summaryOf(batch, tally), rows: [...rows], running, secondsLeft, failure },
    });
  };
  const cancel = runOnWorkers<Jobs, Omit<Played, 'batch'>>({
    createWorker: createLabWorker,
    prepare: (worker) => worker.pairs(batch),
    span: [tally.pairs, pairsIn(batch)],
    take: (share) => {
      addTally(tally, share.tally);
      rows.push(...share.rows);
      timer ??= setTimeout(() => show(true), REFRESH_MS);
    },
    end: (failure) => show(false, failure),
  });
  const stop = (): void => {
    cancel();
    show(false);
  };
  useRun.setState({ stop });
  show(true);
}

/** The batch must have no faults, and an even number of games. */
export function startRun(batch: Batch): void {
  cancelRun();
  play({ batch, tally: emptyTally(), rows: [] });
}

/** After a reload, brings back this tab's run as far as it was stored, and stopped. */
export async function restoreRun(): Promise<void> {
  const played = useRun.getState().run ? null : await storedRun();
  if (!played || useRun.getState().run) return;
  const summary = summaryOf(played.batch, played.tally);
  useRun.setState({ run: { ...played, summary, running: false, secondsLeft: null, failure: null } });
}

/** Keeps the games played, and plays on until there are `games`. */
export function extendRun(games: number): void {
  const { run } = useRun.getState();
  if (run && !run.running) play({ ...run, batch: { ...run.batch, games } });
}

/** The byte-order mark tells Excel that names are in UTF-8. */
export const exportRun = ({ summary }: Run): void =>
  download('ironsprue-lab.csv', `\uFEFF${summaryCsv(summary)}`, 'text/csv');

/** Plays one game again, this time keeping its record, and opens it. It enters the library only if it is changed. */
export async function watchGame(batch: Batch, row: GameRow): Promise<void> {
  const wanted = (): boolean => useRun.getState().opening === row;
  useRun.setState({ opening: row });
  const worker = startWorker<Jobs>(createLabWorker());
  try {
    const text = await worker.call((jobs) => jobs.saveText(batch, row.game, row.edition));
    const match = readSave(text);
    const copy = await annotatedCopy(match);
    if (!wanted() || useScreen.getState().screen !== 'lab') return;
    useLabGame.setState({ id: match.save.id });
    if (copy) openMatch(copy.match, copy.storageKey);
    else openUnstored(match, text);
    openReplay(0);
  } catch (error) {
    warn(`Game ${row.game} was not opened. ${messageOf(error)}`);
  } finally {
    worker.stop();
    if (wanted()) useRun.setState({ opening: null });
  }
}
