import { wrap } from 'comlink';
import { create } from 'zustand';
import { reportCsv } from '../../../sim/tables/csv';
import { addToPile, emptyPile } from '../words/playtests/pile';
import { type Report, reportOn } from '../words/playtests/report';
import type { PinnedNote } from '../words/playtests/summary';
import { counted } from '../../../saves/words';
import { BadFile } from '../../../saves/badFile';
import { savesIn } from '../../../saves/savesIn';
import { whenSaved } from '../../../store/autosave';
import { droppedSources, type FileSource, sourceOf } from '../../../store/dropped';
import { bytesOf, download, explain, reasonFor } from '../../../store/files';
import { annotatedCopy } from '../../../store/library/annotatedCopy';
import { fetchGame, withUnsaved } from '../../../store/library/shelves';
import { openReplay } from '../../../store/matchScreens';
import { openMatch } from '../../../store/openMatch';
import { notify, warn } from '../../../store/notice';
import { listings } from '../../../store/storage';
import { tabStore } from '../../../store/tabStore';
import { dropCopies, storeCopy, storedCopies } from './copies';
import type { Reader, Reading } from './summary.worker';

interface Playtests {
  report: Report | null;
  progress: { read: number; of: number } | null;
  /** The note last opened, at which the reader takes up again. */
  watched?: PinnedNote;
}

export const usePlaytests = create<Playtests>(() => ({ report: null, progress: null }));

/** `shown` is the place of the group on the screen, and `uncopied` how many files a reload would lose. */
export const useReportView = tabStore('report', { branches: false, shown: 0, uncopied: 0 });

/** `copied` if it comes from the browser's storage. */
type Arrival = FileSource & { copied?: boolean };

let pile = emptyPile();
/** By the names that the report calls them, no two alike. `place` picks a game out of a backup. */
const sources = new Map<string, FileSource & { place?: number }>();
const namesakes = new Map<string, number>();
let waiting: Arrival[] = [];

function publish(keepingPlace: boolean): void {
  const { branches, shown } = useReportView.getState();
  const report = reportOn(pile, branches);
  useReportView.setState({ shown: keepingPlace && shown < report.groups.length ? shown : 0 });
  usePlaytests.setState({ report, watched: undefined });
}

const countUncopied = (more: number): void =>
  useReportView.setState(({ uncopied }) => ({ uncopied: Math.max(0, uncopied + more) }));

/** Of a file that holds no save, only the reason is kept. */
async function copy(
  queue: readonly Arrival[],
  { name, load }: FileSource,
  readings: readonly Reading[],
): Promise<void> {
  const [first] = readings;
  try {
    const contents =
      first && 'reason' in first && first.name === name ? first.reason : await (await load()).arrayBuffer();
    if (queue !== waiting) return;
    await storeCopy(name, contents);
    countUncopied(-1);
  } catch {
    warn(
      'The browser would not store all of this report’s files, so a reload will lose some. Export CSV keeps its figures.',
    );
  }
}

/** Files are read one at a time in a worker, which hands back only a summary. More may join the queue meanwhile. */
async function readAll(queue: readonly Arrival[]): Promise<void> {
  const worker = new Worker(new URL('./summary.worker.ts', import.meta.url), { type: 'module' });
  const read = wrap<Reader>(worker);
  const reader = { broken: false };
  let giveUp: (error: Error) => void = () => undefined;
  const fault = new BadFile('The report’s reader did not load. Reload the page, and try again.');
  worker.onerror = (): void => {
    reader.broken = true;
    giveUp(fault);
  };
  const readingsOf = (file: File, name: string): Promise<Reading[]> =>
    new Promise((resolve, reject) => {
      giveUp = reject;
      if (reader.broken) reject(fault);
      else read(file, name).then(resolve, reject);
    });
  for (const [done, { name, load, copied }] of queue.entries()) {
    usePlaytests.setState({ progress: { read: done, of: queue.length } });
    const readings = await load()
      .then((file) => readingsOf(file, name))
      .catch((error: unknown) => [{ name, reason: reasonFor(error) }]);
    if (!copied && !reader.broken) await copy(queue, { name, load }, readings);
    if (queue !== waiting) return worker.terminate();
    for (const [place, reading] of readings.entries()) {
      sources.set(reading.name, { name, load, place });
      if ('reason' in reading) pile.refused.push({ file: reading.name, reason: reading.reason });
      else addToPile(pile, reading.summary, reading.pack);
    }
  }
  worker.terminate();
  waiting = [];
  usePlaytests.setState({ progress: null });
  publish(queue.every(({ copied }) => copied));
}

function add(arrivals: readonly Arrival[]): void {
  countUncopied(arrivals.filter(({ copied }) => !copied).length);
  const idle = waiting.length === 0;
  for (const arrival of arrivals) {
    let { name } = arrival;
    while (sources.has(name)) {
      const number = (namesakes.get(arrival.name) ?? 1) + 1;
      namesakes.set(arrival.name, number);
      name = `${arrival.name} (${number})`;
    }
    sources.set(name, arrival);
    waiting.push({ ...arrival, name });
  }
  if (idle && waiting.length > 0) void readAll(waiting);
}

let restored = false;

/** Reads again the files that the report held before the page was loaded. */
export async function restoreReport(): Promise<void> {
  if (restored) return;
  restored = true;
  const { uncopied } = useReportView.getState();
  useReportView.setState({ uncopied: 0 });
  if (uncopied > 0)
    warn(`The report lost ${counted(uncopied, 'file')} in the reload. Add your files again: no game is counted twice.`);
  add((await storedCopies().catch(() => [])).map((source) => ({ ...source, copied: true })));
}

export const addFiles = (files: readonly File[]): void => add(files.map(sourceOf));
export const addDropped = async (transfer: DataTransfer): Promise<void> => add(await droppedSources(transfer));

async function storedGame(key: string): Promise<File> {
  const game = await fetchGame(key);
  if (!game) throw new BadFile('It is no longer in this browser.');
  return new File([game.file.text], game.file.title);
}

export async function addLibrary(): Promise<void> {
  await whenSaved();
  const games = withUnsaved('games', await listings('games').catch(() => []));
  if (games.length === 0) notify('No game was found in this browser.');
  add(games.map(({ key, title }) => ({ name: title, load: () => storedGame(key) })));
}

/** Also stops any reading. */
export function clearReport(): void {
  [pile, waiting] = [emptyPile(), []];
  sources.clear();
  namesakes.clear();
  usePlaytests.setState({ report: null, progress: null });
  useReportView.setState({ shown: 0, uncopied: 0 });
  void dropCopies().catch(() => undefined);
}

export function countBranches(branches: boolean): void {
  useReportView.setState({ branches });
  publish(false);
}

export function showGroup(shown: number): void {
  useReportView.setState({ shown });
  usePlaytests.setState({ watched: undefined });
}

/** The byte-order mark tells Excel that names are in UTF-8. */
export const exportCsv = (report: Report): void =>
  download('ironsprue-report.csv', `\uFEFF${reportCsv(report)}`, 'text/csv');

/** Opens a note's save at its moment, and stores it unless it is here already. */
export async function openNote(note: PinnedNote): Promise<void> {
  const { file, event } = note;
  const source = sources.get(file);
  if (!source) return;
  try {
    const match = savesIn(await bytesOf(await source.load()), file)[source.place ?? 0]?.open();
    if (!match) throw new BadFile('The file has changed since it was read.');
    const copy = await annotatedCopy(match);
    openMatch(copy?.match ?? match, copy?.storageKey);
    usePlaytests.setState({ watched: note });
    openReplay(event);
  } catch (error) {
    explain(`${file} was not opened.`, error);
  }
}
