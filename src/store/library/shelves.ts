import type { Match } from '../../saves/match';
import { type KeyedFile, queueWrite, storageKeyFor, useUnsaved, whenSaved } from '../autosave';
import { randomId } from '../../saves/uniqueId';
import {
  type FileContents,
  filesWith,
  latestFiles,
  type Listing,
  markExported,
  newRevision,
  persist,
  putFile,
  type Shelf,
  type StoredFile,
  storedFile,
} from '../storage';
import { contentsOf, gameContents, withoutSecrets } from './contents';
import { type AddedFile, isDamage, readAnySave, systemOf } from './games';

const keyed = (shelf: Shelf, file: StoredFile): KeyedFile => ({
  file,
  storageKey: { ...storageKeyFor(shelf, file.key, file.revision), pieces: file.pieces },
});

/** Latest first, with whatever the browser would not store in the place of its last good save. */
export function withUnsaved<T extends Listing>(shelf: Shelf, stored: readonly T[]): (T | StoredFile)[] {
  const unsaved = useUnsaved
    .getState()
    .unsaved.flatMap(({ storageKey, file }) => (storageKey.shelf === shelf ? [file] : []));
  const others = stored.filter(({ key }) => !unsaved.some((file) => file.key === key));
  return [...unsaved, ...others].sort((one, other) => other.savedAt - one.savedAt);
}

/** One game's files among those `stored`, as `withUnsaved` lists them, each with its storage key. */
export function withStorageKeys(system: string, shelf: Shelf, stored: readonly StoredFile[]): KeyedFile[] {
  const { unsaved } = useUnsaved.getState();
  return withUnsaved(shelf, stored)
    .filter((file) => systemOf(file) === system)
    .map((file) => unsaved.find((each) => each.file === file) ?? keyed(shelf, file));
}

/** A game as this tab last knew it, stored or not. */
export async function fetchGame(key: string): Promise<KeyedFile | undefined> {
  await whenSaved();
  const unsaved = useUnsaved.getState().unsaved.find(({ storageKey }) => storageKey.key === key);
  if (unsaved) return unsaved;
  const file = await storedFile('games', key);
  return file && keyed('games', file);
}

/** Reads a stored game, and leaves its text untouched. A damaged one is set aside, and one that can now be read is listed. */
export async function readStored(file: StoredFile): Promise<Match> {
  const relist = (change: Partial<Listing>): Promise<unknown> =>
    queueWrite(() => putFile('games', { ...file, ...change }, file.revision)).catch(() => undefined);
  try {
    const match = await readAnySave(file.text);
    if (file.damage !== undefined || !file.game)
      await relist({ system: match.save.system, game: gameContents(match).game, damage: undefined });
    return match;
  } catch (error) {
    if (isDamage(error)) await relist({ damage: error.message });
    throw error;
  }
}

/** The stored files that are the same as this one. An unread game has no ID to go by, but a backup keeps its time. */
export async function storedDuplicates(
  shelf: Shelf,
  { title, game, text }: FileContents,
  savedAt = 0,
): Promise<StoredFile[]> {
  const candidates = await (shelf === 'rosters' || shelf === 'packs'
    ? latestFiles(shelf)
    : filesWith(shelf, game ? 'id' : 'savedAt', game?.id ?? savedAt));
  // A file may be stored with its keys in another order, or with a secret pick that its export left out.
  const isSame = async (file: StoredFile): Promise<boolean> =>
    file.text === text ||
    (file.title === title &&
      ((await contentsOf(shelf, file)).text === text || (await withoutSecrets(file)).text === text));
  const same = await Promise.all(candidates.map(isSame));
  return candidates.filter((_, place) => same[place]);
}

/**
 * Stores a file beside the others, unless it is here already. Throws if the browser will not. `sameBackup` holds the
 * keys of the files that came in the same backup: two alike in one backup are two again afterwards.
 */
export function addFile(
  shelf: Shelf,
  contents: FileContents,
  savedAt: number,
  sameBackup?: ReadonlySet<string>,
): Promise<AddedFile> {
  return queueWrite(async () => {
    const duplicate = (await storedDuplicates(shelf, contents, savedAt)).find(({ key }) => !sameBackup?.has(key));
    const file = duplicate ?? { ...contents, key: randomId(), revision: newRevision(), savedAt };
    if (!duplicate) await putFile(shelf, file);
    await markExported(shelf, [file]);
    void persist();
    return { key: file.key, added: !duplicate };
  });
}
