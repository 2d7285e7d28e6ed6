import { create } from 'zustand';
import { autosave, forgetUnsaved, NOUNS, queueWrite, type StorageKey, storageKeyFor, whenSaved } from '../autosave';
import { randomId } from '../../saves/uniqueId';
import { warn } from '../notice';
import {
  type FileContents,
  type Listing,
  listings,
  putFile,
  removeFile,
  type StoredFile,
  storedFile,
} from '../storage';

export const DAYS_KEPT = 30;
const KEPT_MS = DAYS_KEPT * 24 * 60 * 60 * 1000;

/** A deleted file never changes. */
const REVISION = 1;

export type Deleted = Listing & Required<Pick<Listing, 'deleted'>>;

interface RecentlyDeleted {
  /** The last deleted first. */
  files: Deleted[];
  /** What this page has deleted, whole, so that it can come back even if the browser would not store it. */
  own: (Deleted & StoredFile)[];
}

export const useDeleted = create<RecentlyDeleted>(() => ({ files: [], own: [] }));

const isDeleted = (listing: Listing): listing is Deleted => listing.deleted !== undefined;

/** Without the place, revision and marks of a stored file. */
function contentsOnly({ system, title, game, run, damage, text }: FileContents): FileContents {
  return { system, title, game, run, damage, text };
}

/** Reads Recently deleted afresh, and erases what has been there too long. */
export async function loadDeleted(): Promise<void> {
  await whenSaved();
  const stored = (await listings('deleted').catch((): Listing[] => [])).filter(isDeleted);
  const { own } = useDeleted.getState();
  const files = [...own, ...stored.filter(({ key }) => !own.some((file) => file.key === key))];
  useDeleted.setState({ files: files.sort((one, other) => other.deleted.at - one.deleted.at) });
  for (const { key, deleted } of files) if (Date.now() - deleted.at > KEPT_MS) erase(key);
}

/** Moves a file to Recently deleted, and gives its key there. */
export function deleteFile(storageKey: StorageKey, contents: FileContents, savedAt = Date.now()): string {
  const deleted = { shelf: storageKey.shelf, key: storageKey.key, at: Date.now() };
  const file = { ...contentsOnly(contents), key: randomId(), revision: REVISION, savedAt, deleted };
  const noun = NOUNS[storageKey.shelf];
  useDeleted.setState(({ files, own }) => ({ files: [file, ...files], own: [file, ...own] }));
  queueWrite(async () => {
    forgetUnsaved(storageKey.key);
    // A full storage must still let go of files, so the copy may fail.
    await putFile('deleted', file).catch(() =>
      warn(`The browser would not store the deleted ${noun}. It can be brought back until this page is closed.`),
    );
    if (storageKey.revision > 0 && !(await removeFile(storageKey.shelf, storageKey.key, storageKey.revision)))
      warn(`“${file.title}” has changed in another tab, and that tab’s copy is kept.`);
  }).catch(() => warn(`The browser would not delete the ${noun}.`));
  return file.key;
}

/** Takes a file out of Recently deleted for good. */
export function erase(key: string): void {
  const isOther = (file: Listing): boolean => file.key !== key;
  useDeleted.setState(({ files, own }) => ({ files: files.filter(isOther), own: own.filter(isOther) }));
  // One that the browser would not erase is listed again, and one that it never stored is gone.
  queueWrite(() => removeFile('deleted', key, REVISION)).catch(() => undefined);
}

/** For an Undo that still holds what it deleted: `store` puts that back. False if it has been brought back or erased. */
export function undelete(key: string, store: () => void): boolean {
  if (!useDeleted.getState().own.some((file) => file.key === key)) return false;
  store();
  erase(key);
  return true;
}

/** Stores a deleted file again. If another tab has done so meanwhile, or gone on with it, both are kept. */
export async function bringBack(key: string): Promise<StorageKey | undefined> {
  const own = useDeleted.getState().own.find((file) => file.key === key);
  const file = own ?? (await storedFile('deleted', key).catch(() => undefined));
  if (!file?.deleted || !useDeleted.getState().files.some((listed) => listed.key === key)) return undefined;
  const { savedAt, deleted } = file;
  const storageKey = storageKeyFor(deleted.shelf, deleted.key);
  useDeleted.setState(({ files }) => ({ files: files.filter((other) => other.key !== key) }));
  autosave(storageKey, () => ({ ...contentsOnly(file), savedAt }));
  await whenSaved();
  if (own || !storageKey.failing) erase(key);
  return storageKey;
}
