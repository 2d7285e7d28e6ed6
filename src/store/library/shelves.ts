import { type Ironsprue } from '../../engine/ironsprue/types';
import { BadFile } from '../../saves/badFile';
import type { Match } from '../../saves/match';
import { readSave } from '../../saves/readFile';
import {
  queueWrite,
  type StorageKey,
  storageKeyFor,
  randomId,
  type UnsavedFile,
  useUnsaved,
  whenSaved,
} from '../autosave';
import {
  type FileContents,
  filesWith,
  latestFiles,
  type Listing,
  markExported,
  newRevision,
  persist,
  type Shelf,
  putFile,
  type StoredFile,
  storedFile,
} from '../storage';
import { contentsOf, withoutSecrets } from './contents';

/** Latest first, with whatever the browser would not store in the place of its last good save. */
export function withUnsaved<T extends Listing>(shelf: Shelf, stored: readonly T[]): (T | StoredFile)[] {
  const unsaved = useUnsaved
    .getState()
    .unsaved.flatMap(({ storageKey, file }) => (storageKey.shelf === shelf ? [file] : []));
  const others = stored.filter(({ key }) => !unsaved.some((file) => file.key === key));
  return [...unsaved, ...others].sort((one, other) => other.savedAt - one.savedAt);
}

/** Stored files, each with where it is kept, and with whatever the browser would not store in the place of its last good save. */
export function withStorageKeys(shelf: Shelf, stored: readonly StoredFile[]): UnsavedFile[] {
  const { unsaved } = useUnsaved.getState();
  return withUnsaved(shelf, stored).map(
    (file) =>
      unsaved.find((each) => each.file === file) ?? { file, storageKey: storageKeyFor(shelf, file.key, file.revision) },
  );
}

/** A game as this tab last knew it, stored or not. */
export async function fetchGame(key: string): Promise<{ storageKey: StorageKey; file: StoredFile } | undefined> {
  await whenSaved();
  const unsaved = useUnsaved.getState().unsaved.find(({ storageKey }) => storageKey.key === key);
  if (unsaved) return unsaved;
  const file = await storedFile('games', key);
  return file && { file, storageKey: storageKeyFor('games', key, file.revision) };
}

/** Reads a stored game. A damaged one is set aside with its text untouched, and one that can now be read is put back. */
export async function readStored(file: StoredFile): Promise<Match<Ironsprue>> {
  const mark = (damage: string | undefined): Promise<unknown> =>
    queueWrite(() => putFile('games', { ...file, damage }, file.revision)).catch(() => undefined);
  try {
    const match = readSave(file.text);
    if (file.damage !== undefined) await mark(undefined);
    return match;
  } catch (error) {
    if (error instanceof BadFile) await mark(error.message);
    throw error;
  }
}

/** The stored files that are the same as this one. A damaged game has no ID to go by, but a backup keeps its time. */
export async function storedDuplicates(
  shelf: Shelf,
  { title, game, text }: FileContents,
  savedAt = 0,
): Promise<StoredFile[]> {
  const candidates = await (shelf !== 'games'
    ? latestFiles(shelf)
    : filesWith(shelf, game ? 'id' : 'savedAt', game?.id ?? savedAt));
  // A file may be stored with its keys in another order, or with a secret pick that its export left out.
  const isTwin = (file: StoredFile): boolean =>
    file.text === text ||
    (file.title === title && (contentsOf(shelf, file).text === text || withoutSecrets(file).text === text));
  return candidates.filter(isTwin);
}

export interface AddedFile {
  key: string;
  added: boolean;
}

/**
 * Stores a file beside the others, unless it is here already. Throws if the browser will not. `sameBackup` holds the keys of
 * the files that came in the same backup: two alike in one backup are two again afterwards.
 */
export function addFile(
  shelf: Shelf,
  contents: FileContents,
  savedAt: number,
  sameBackup?: ReadonlySet<string>,
): Promise<AddedFile> {
  return queueWrite(async () => {
    const twin = (await storedDuplicates(shelf, contents, savedAt)).find(({ key }) => !sameBackup?.has(key));
    const file = twin ?? { ...contents, key: randomId(), revision: newRevision(), savedAt };
    if (!twin) await putFile(shelf, file);
    await markExported(shelf, [file]);
    void persist();
    return { key: file.key, added: !twin };
  });
}
