import { create } from 'zustand';
import { counted, listed } from '../../saves/words';
import { asReceived } from '../../games/ironsprue/files/customItems';
import { type UserFile, readFile } from '../../saves/readFile';
import { ignoredText } from '../../saves/unknownKeys';
import { droppedSources, type FileSource, sourceOf } from '../dropped';
import { bytesOf, reasonFor } from '../files';
import type { FileContents, Shelf } from '../storage';
import { contentsOf, gameContents, packContents, rosterContents } from './contents';
import { loadLibrary } from './library';
import { addFile } from './shelves';

interface Arrival {
  /** A map has no shelf of its own: it goes into the open pack. */
  shelf: Shelf | 'maps';
  key: string;
  added: boolean;
  damaged: boolean;
}

/** How an import is going, or how it went. */
export interface Receipt {
  busy: boolean;
  arrivals: Arrival[];
  refusals: string[];
  /** A line for each file that had unknown keys. */
  ignored: string[];
}

export const useReceipt = create<{ receipt: Receipt | null }>(() => ({ receipt: null }));

export const closeReceipt = (): void => useReceipt.setState({ receipt: null });

export function receiptText({ busy, arrivals }: Receipt): string {
  const count = (those: Arrival[]): string =>
    listed(
      (['game', 'roster', 'pack', 'map'] as const).flatMap((noun) => {
        const { length } = those.filter(({ shelf }) => shelf === `${noun}s`);
        return length > 0 ? [counted(length, noun)] : [];
      }),
    );
  const added = arrivals.filter((arrival) => arrival.added);
  const known = arrivals.filter((arrival) => !arrival.added);
  const damaged = added.filter((arrival) => arrival.damaged);
  if (busy) return added.length > 0 ? `Importing: ${count(added)} so far…` : 'Importing…';
  return [
    added.length > 0 ? `Added ${count(added)}.` : 'Nothing was added.',
    ...(damaged.length > 0 ? [`Set aside as damaged: ${count(damaged)}.`] : []),
    ...(known.length > 0 ? [`Here already: ${count(known)}.`] : []),
  ].join(' ');
}

/** Throws `BadFile`. A pack with faults is taken, since the workshop is where they are mended. */
export const readForLibrary = async (file: File): Promise<UserFile> => readFile(await bytesOf(file), { drafts: true });

/** A backup's files are read one at a time, as they are stored, so the page stays alive through a large one. */
function* filesIn(read: UserFile): Generator<[Shelf, FileContents, number]> {
  if (read.kind === 'save') yield ['games', gameContents(read.match), Date.now()];
  if (read.kind === 'roster') yield ['rosters', rosterContents(asReceived(read.roster)), Date.now()];
  if (read.kind === 'rules') yield ['packs', packContents(read.pack), Date.now()];
  if (read.kind !== 'backup') return;
  for (const shelf of ['packs', 'rosters', 'games'] as const) {
    for (const file of read.backup[shelf]) yield [shelf, contentsOf(shelf, file), file.savedAt];
  }
}

/** Stores games, rosters, packs, maps and backups beside what is here. A file that cannot be used changes nothing and stops no other. */
async function importAll(files: readonly FileSource[]): Promise<void> {
  const [arrivals, refusals, ignored]: [Arrival[], string[], string[]] = [[], [], []];
  const show = (busy: boolean): void => useReceipt.setState({ receipt: { busy, arrivals, refusals, ignored } });
  show(true);
  // No game waits for the workshop's code or the bench's.
  const fetched = await Promise.all([
    import('../../games/ironsprue/workshop/arrivals'),
    import('../../games/ironsprue/bench/rosters'),
  ]).catch(() => null);
  if (!fetched) {
    refusals.push('Nothing was imported: part of Ironsprue could not be fetched. Check the network, and reload.');
    return show(false);
  }
  const [{ admitMap, admitPack }, { loadRosters }] = fetched;
  for (const file of files) {
    const read = await file
      .load()
      .then(readForLibrary)
      .catch((error: unknown) => {
        refusals.push(`${file.name} was not imported. ${reasonFor(error)}`);
      });
    if (read?.ignored.length) ignored.push(`${file.name}: ${ignoredText(read.ignored)}`);
    if (read?.kind === 'map') arrivals.push({ shelf: 'maps', damaged: false, ...admitMap(read.map) });
    const sameBackup = new Set<string>();
    try {
      for (const [shelf, contents, savedAt] of read ? filesIn(read) : []) {
        const admitted = await (shelf === 'packs'
          ? admitPack(contents, savedAt, sameBackup)
          : addFile(shelf, contents, savedAt, sameBackup));
        sameBackup.add(admitted.key);
        arrivals.push({ shelf, damaged: contents.damage !== undefined, ...admitted });
        if (arrivals.length % 20 === 0) show(true);
      }
    } catch {
      refusals.push(
        `${file.name} was not stored in full: the browser’s storage is full or switched off. Keep the file.`,
      );
    }
  }
  await Promise.all([loadLibrary(), arrivals.some(({ shelf }) => shelf === 'rosters') && loadRosters()]);
  show(false);
}

const isSpreadsheet = ({ name }: FileSource): boolean => /\.([ct]sv|xls[xmb]?|ods)$/i.test(name);

/** Spreadsheets are not stored. They wait in the workshop, which shows what they would change. */
async function receive(files: readonly FileSource[]): Promise<void> {
  const areSheets = files.length > 0 && files.every(isSpreadsheet);
  const workshop = areSheets && (await import('../../games/ironsprue/workshop/sheets/sheetsStore').catch(() => null));
  return workshop ? workshop.showSheets(files) : importAll(files);
}

export const importFiles = (files: readonly File[]): Promise<void> => receive(files.map(sourceOf));
export const importDropped = async (transfer: DataTransfer): Promise<void> => receive(await droppedSources(transfer));
