import { create } from 'zustand';
import { BadFile, reasonFor } from '../../saves/badFile';
import { readSaveOf } from '../../saves/readFile';
import { savesIn } from '../../saves/savesIn';
import { counted } from '../../saves/words';
import { addToPile, emptyPile } from '../../sim/report/pile';
import { type Report, reportOn } from '../../sim/report/report';
import type { Reporter } from '../../sim/report/reporter';
import type { PinnedNote, SaveReading } from '../../sim/report/summary';
import { whenSaved } from '../autosave';
import type { FileSource } from '../dropped';
import { bytesOf, explain } from '../files';
import { annotatedCopy } from '../library/annotatedCopy';
import { systemOf } from '../library/games';
import { fetchGame, withUnsaved } from '../library/shelves';
import { openInner } from '../innerMatch';
import { openMatch } from '../openMatch';
import { notify, warn } from '../notice';
import { openReplay } from '../matchScreens';
import { startWorker, WorkerFailure } from '../startWorker';
import { listings } from '../storage';
import { tabStore } from '../tabStore';
import { StoredCopies } from './copies';
import type { SaveReader } from './saveReader';

interface Results {
  report: Report | null;
  progress: { read: number; of: number } | null;
  /** The note last opened, at which the reader takes up again. */
  watched?: PinnedNote;
}

/** `copied` if it comes from the browser's storage. */
type Queued = FileSource & { copied?: boolean };

const NO_READER = 'The report’s reader did not load. Reload the page, and try again.';

async function storedGame(key: string): Promise<File> {
  const game = await fetchGame(key);
  if (!game) throw new BadFile('It is no longer in this browser.');
  return new File([game.file.text], game.file.title);
}

/** One game's playtest report in this tab: the files given to it, and what they add up to. */
export class ReportSession {
  readonly results = create<Results>(() => ({ report: null, progress: null }));
  /** `shown` is the place of the group on the screen, and `uncopied` how many files a reload would lose. */
  readonly view;
  private readonly copies;
  private pile = emptyPile();
  /** By the names that the report calls them, no two alike. `place` picks a game out of a backup. */
  private readonly sources = new Map<string, FileSource & { place?: number }>();
  private readonly namesakes = new Map<string, number>();
  private queue: Queued[] = [];
  private restored = false;

  /** `storageName` is the report's own in the browser's storage. */
  constructor(
    private readonly reporter: Reporter,
    storageName: string,
    private readonly createWorker: () => Worker,
  ) {
    this.view = tabStore(storageName, { branches: false, shown: 0, uncopied: 0 });
    this.copies = new StoredCopies(storageName);
  }

  add(files: readonly Queued[]): void {
    this.countUncopied(files.filter(({ copied }) => !copied).length);
    const idle = this.queue.length === 0;
    for (const file of files) {
      let { name } = file;
      while (this.sources.has(name)) {
        const number = (this.namesakes.get(file.name) ?? 1) + 1;
        this.namesakes.set(file.name, number);
        name = `${file.name} (${number})`;
      }
      this.sources.set(name, file);
      this.queue.push({ ...file, name });
    }
    if (idle && this.queue.length > 0) void this.readAll(this.queue);
  }

  async addLibrary(): Promise<void> {
    await whenSaved();
    const all = withUnsaved('games', await listings('games').catch(() => []));
    const games = all.filter((listing) => systemOf(listing) === this.reporter.system);
    if (games.length === 0) notify('No game was found in this browser.');
    this.add(games.map(({ key, title }) => ({ name: title, load: () => storedGame(key) })));
  }

  /** Reads again the files that the report held before the page was loaded. */
  async restore(): Promise<void> {
    if (this.restored) return;
    this.restored = true;
    const { uncopied } = this.view.getState();
    this.view.setState({ uncopied: 0 });
    if (uncopied > 0)
      warn(
        `The report lost ${counted(uncopied, 'file')} in the reload. Add your files again: no game is counted twice.`,
      );
    this.add((await this.copies.list().catch(() => [])).map((source) => ({ ...source, copied: true })));
  }

  /** Also stops any reading. */
  clear(): void {
    [this.pile, this.queue] = [emptyPile(), []];
    this.sources.clear();
    this.namesakes.clear();
    this.results.setState({ report: null, progress: null });
    this.view.setState({ shown: 0, uncopied: 0 });
    void this.copies.clear().catch(() => undefined);
  }

  countBranches(branches: boolean): void {
    this.view.setState({ branches });
    this.publish(false);
  }

  showGroup(shown: number): void {
    this.view.setState({ shown });
    this.results.setState({ watched: undefined });
  }

  /** Opens a note's save at its moment, and stores it unless it is here already. */
  async openNote(note: PinnedNote): Promise<void> {
    const { file, event } = note;
    const source = this.sources.get(file);
    if (!source) return;
    try {
      const save = savesIn(await bytesOf(await source.load()), file)[source.place ?? 0];
      if (!save) throw new BadFile('The file has changed since it was read.');
      const match = readSaveOf(this.reporter.game, save.input);
      const copy = await annotatedCopy(match);
      const opened = openMatch(copy?.match ?? match, copy?.storageKey);
      if (note.inner) openInner(opened.getState().match, opened.storageKey, note.inner);
      this.results.setState({ watched: note });
      openReplay(event);
    } catch (error) {
      explain(`${file} was not opened.`, error);
    }
  }

  private publish(keepPlace: boolean): void {
    const { branches, shown } = this.view.getState();
    const report = reportOn([this.reporter], this.pile, branches);
    this.view.setState({ shown: keepPlace && shown < report.groups.length ? shown : 0 });
    this.results.setState({ report, watched: undefined });
  }

  private countUncopied(more: number): void {
    this.view.setState(({ uncopied }) => ({ uncopied: Math.max(0, uncopied + more) }));
  }

  /** Of a file that holds no save, only the reason is kept. */
  private async copy(queue: readonly Queued[], { name, load }: FileSource, first?: SaveReading): Promise<void> {
    try {
      const contents =
        first && 'reason' in first && first.file === name ? first.reason : await (await load()).arrayBuffer();
      if (queue !== this.queue) return;
      await this.copies.add(name, contents);
      this.countUncopied(-1);
    } catch {
      warn(
        'The browser would not store all of this report’s files, so a reload will lose some. Export CSV keeps its figures.',
      );
    }
  }

  /** Files are read one at a time in a worker, which hands back only a summary. More may join the queue meanwhile. */
  private async readAll(queue: readonly Queued[]): Promise<void> {
    const reader = startWorker<SaveReader>(this.createWorker());
    for (const [done, { name, load, copied }] of queue.entries()) {
      this.results.setState({ progress: { read: done, of: queue.length } });
      const readings = await load()
        .then((file) => reader.call((read) => read(file, name)))
        .catch((error: unknown) => [
          { file: name, reason: error instanceof WorkerFailure ? NO_READER : reasonFor(error) },
        ]);
      if (!copied && !reader.ended()) await this.copy(queue, { name, load }, readings[0]);
      if (queue !== this.queue) return reader.stop();
      for (const [place, reading] of readings.entries()) {
        this.sources.set(reading.file, { name, load, place });
        addToPile(this.pile, reading);
      }
    }
    reader.stop();
    this.queue = [];
    this.results.setState({ progress: null });
    this.publish(queue.every(({ copied }) => copied));
  }
}
