import { create } from 'zustand';
import { readSave } from '../../../saves/readFile';
import { type Batch, pairsIn } from '../../../sim/batch';
import { summaryCsv } from '../trials/csv';
import { type Summary, summaryOf } from '../trials/summary';
import { addTally, emptyTally, type Tally } from '../../../sim/tally';
import { download } from '../../../store/files';
import { openUnstored } from '../table/matches';
import { messageOf } from '../../../store/startWorker';
import { annotatedCopy } from '../../../store/library/annotatedCopy';
import { openMatch } from '../../../store/match';
import { warn } from '../../../store/notice';
import { openReplay } from '../../../store/replay';
import { useScreen } from '../../../store/screen';
import { hireHand, shareOut } from '../../../store/workerPool';
import type { GameRow } from './lab.worker';
import { useLabGame } from './open';
import { storedRun, storeRun } from './storedRun';

const REFRESH_MS = 300;
const STORE_MS = 10_000;
/** The first games are slow, while the browser compiles the engine. */
const PAIRS_FOR_PACE = 8;

export interface Run {
  batch: Batch;
  /** Of the batch's first games, with no gap. */
  summary: Summary;
  rows: GameRow[];
  running: boolean;
  /** At the pace so far. Null until there is one. */
  secondsLeft: number | null;
  failure: string | null;
}

/** A run outlives the Lab's screen, so that a replay can be watched while it goes on. */
export const useRun = create<{ run: Run | null; opening: GameRow | null }>(() => ({ run: null, opening: null }));

let held: { tally: Tally; rows: GameRow[] } = { tally: emptyTally(), rows: [] };
let stop: (() => void) | undefined;

export const cancelRun = (): void => stop?.();

function play(batch: Batch): void {
  const { tally, rows } = held;
  const [began, before] = [performance.now(), tally.pairs];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let storedAt = -Infinity;
  const show = (running: boolean, failure: string | null = null): void => {
    clearTimeout(timer);
    timer = undefined;
    if (!running) stop = undefined;
    if (!running || performance.now() - storedAt > STORE_MS) {
      storedAt = performance.now();
      storeRun({ batch, tally, rows });
    }
    const [done, left] = [tally.pairs - before, pairsIn(batch) - tally.pairs];
    const secondsLeft = running && done >= PAIRS_FOR_PACE ? ((performance.now() - began) * left) / done / 1000 : null;
    useRun.setState({
      run: { batch, summary: summaryOf(batch, tally), rows: [...rows], running, secondsLeft, failure },
    });
  };
  const cancel = shareOut({
    brief: { batch },
    from: tally.pairs,
    to: pairsIn(batch),
    job: (worker, from, to) => worker.pairs(from, to),
    take: (share) => {
      addTally(tally, share.tally);
      rows.push(...share.rows);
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

/** The batch must have no faults, and an even number of games. */
export function startRun(batch: Batch): void {
  cancelRun();
  held = { tally: emptyTally(), rows: [] };
  play(batch);
}

/** After a reload, brings back this tab's run as far as it was stored, and stopped. */
export async function restoreRun(): Promise<void> {
  const played = useRun.getState().run ? null : await storedRun();
  if (!played || useRun.getState().run) return;
  const { batch, tally, rows } = played;
  held = { tally, rows };
  const summary = summaryOf(batch, tally);
  useRun.setState({ run: { batch, summary, rows: [...rows], running: false, secondsLeft: null, failure: null } });
}

/** Keeps the games played, and plays on until there are `games`. */
export function extendRun(games: number): void {
  const { run } = useRun.getState();
  if (run && !run.running) play({ ...run.batch, games });
}

/** The byte-order mark tells Excel that names are in UTF-8. */
export const exportRun = ({ summary }: Run): void =>
  download('ironsprue-lab.csv', `\uFEFF${summaryCsv(summary)}`, 'text/csv');

/** Plays one game again, this time keeping its record, and opens it. It enters the library only if it is changed. */
export async function watchGame(batch: Batch, row: GameRow): Promise<void> {
  const wanted = (): boolean => useRun.getState().opening === row;
  useRun.setState({ opening: row });
  const hand = hireHand();
  try {
    const text = await hand.ask((worker) => worker.saveText(batch, row.game, row.edition));
    const match = readSave(text);
    const copy = await annotatedCopy(match);
    if (!wanted() || useScreen.getState().screen !== 'lab') return;
    useLabGame.setState({ id: match.save.id });
    if (copy) openMatch(copy.match, copy.kept);
    else openUnstored(match, text);
    openReplay(0);
  } catch (error) {
    warn(`Game ${row.game} was not opened. ${messageOf(error)}`);
  } finally {
    hand.dismiss();
    if (wanted()) useRun.setState({ opening: null });
  }
}
