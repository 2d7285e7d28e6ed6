import type { Backup } from '../../saves/backup';
import { BadFile, reasonFor } from '../../saves/badFile';
import type { Match } from '../../saves/match';
import { readBackup, readFile, readPackOf } from '../../saves/readFile';
import { ignoredText } from '../../saves/unknownKeys';
import { type FileSource, sourceOf } from '../dropped';
import { bytesOf } from '../files';
import { useScreen } from '../screen';
import type { FileContents, Shelf } from '../storage';
import { contentsOf, gameContents, packContentsOf } from './contents';
import { type AddedFile, type Arrival, gameFilesOf, gameOf, isKnown, loadRuns, readAnySave, systemOf } from './games';
import { loadLibrary } from './library';
import { useReceipt } from './receipt';
import { addFile } from './shelves';

type Incoming = { ignored?: string[] } & (
  | { kind: 'save'; match: Match }
  | { kind: 'backup'; backup: Backup }
  | { kind: 'rosters' | 'packs' | 'runs'; value: FileContents }
  | { kind: 'piece'; shelf: 'maps' | 'operations'; value: () => Promise<AddedFile>; system?: string }
);

/** Stores nothing. Throws `BadFile`. A pack with faults is taken, since the workshop is where they are mended. */
export async function readForLibrary(chosen: File): Promise<Incoming> {
  const file = readFile(await bytesOf(chosen));
  const { kind, system } = file;
  if (kind === 'save') return { kind, match: await readAnySave(file) };
  if (kind === 'backup') return { kind, backup: readBackup(file) };
  if (kind === 'run') return { kind: 'runs', value: (await loadRuns()).readRunContents(file) };
  if (kind === 'map') return { kind: 'piece', shelf: 'maps', system, ...(await gameFilesOf(file)).readMap(file) };
  if (kind === 'operation') {
    const read = await (await gameFilesOf(file)).readOperation?.(file);
    if (!read) throw new BadFile('An operation must have "system": "campaign".');
    return { kind: 'piece', shelf: 'operations', system, ...read };
  }
  if (kind === 'roster') return { kind: 'rosters', ...(await gameFilesOf(file)).readRoster(file, false) };
  const game = await gameOf(file);
  const { value, ignored } = readPackOf(game, file);
  return { kind: 'packs', value: packContentsOf(game, value), ignored };
}

/** A backup's files are read one at a time, as they are stored, so the page stays alive through a large one. */
async function* store(read: Incoming): AsyncGenerator<Arrival> {
  const sameBackup = new Set<string>();
  const add = async (shelf: Shelf, contents: FileContents, savedAt = Date.now()): Promise<Arrival> => {
    const stored = await (contents.run
      ? (await loadRuns()).addRun(contents)
      : shelf === 'packs' && isKnown(contents)
        ? (await gameFilesOf(contents)).addPack(contents, savedAt, sameBackup)
        : addFile(shelf, contents, savedAt, sameBackup));
    sameBackup.add(stored.key);
    return { system: contents.system, shelf, damaged: contents.damage !== undefined, ...stored };
  };
  if (read.kind === 'save') yield add('games', gameContents(read.match));
  else if (read.kind === 'piece')
    yield { system: read.system, shelf: read.shelf, damaged: false, ...(await read.value()) };
  else if (read.kind !== 'backup') yield add(read.kind, read.value);
  else {
    for (const shelf of ['packs', 'rosters', 'games'] as const)
      for (const file of read.backup[shelf]) yield add(shelf, await contentsOf(shelf, file), file.savedAt);
    for (const file of read.backup.runs) yield add('runs', (await loadRuns()).restoredRun(file), file.savedAt);
  }
}

/** Stores files beside what is here. One that cannot be used changes nothing and stops no other. */
async function importAll(files: readonly FileSource[]): Promise<void> {
  const [arrivals, refusals, ignored]: [Arrival[], string[], string[]] = [[], [], []];
  const show = (busy: boolean): void => useReceipt.setState({ receipt: { busy, arrivals, refusals, ignored } });
  show(true);
  for (const { name, load } of files) {
    const read = await load()
      .then(readForLibrary)
      .catch((error: unknown) => void refusals.push(`${name} was not imported. ${reasonFor(error)}`));
    if (!read) continue;
    if (read.ignored?.length) ignored.push(`${name}: ${ignoredText(read.ignored)}`);
    try {
      for await (const arrival of store(read)) if (arrivals.push(arrival) % 20 === 0) show(true);
    } catch (error) {
      const cause =
        error instanceof BadFile ? `. ${error.message}` : ': the browser’s storage is full or switched off.';
      refusals.push(`${name} was not stored in full${cause} Keep the file.`);
    }
  }
  const withRosters = new Set(arrivals.filter(({ shelf }) => shelf === 'rosters').map(systemOf));
  const reloads = [...withRosters].map(async (system) => (await gameFilesOf({ system })).reload('rosters'));
  if (arrivals.some(({ shelf }) => shelf === 'runs')) reloads.push(loadRuns().then((runs) => runs.loadNotebook()));
  await Promise.allSettled([loadLibrary(), ...reloads]);
  show(false);
}

const isSpreadsheet = ({ name }: FileSource): boolean => /\.([ct]sv|xls[xmb]?|ods)$/i.test(name);

/** Spreadsheets name no game and are not stored. They go to the game whose screen is open. */
export async function importSources(files: readonly FileSource[]): Promise<void> {
  const areSheets = files.length > 0 && files.every(isSpreadsheet);
  const game = areSheets && (await gameFilesOf(useScreen.getState()).catch(() => null));
  await (game ? game.showSheets(files) : importAll(files));
}

export const importFiles = (files: readonly File[]): Promise<void> => importSources(files.map(sourceOf));
