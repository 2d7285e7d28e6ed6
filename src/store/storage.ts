import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const SHELVES = ['games', 'rosters', 'packs'] as const;
export type Shelf = (typeof SHELVES)[number];

/** What a list shows of a stored file. It is kept a second time apart from the text, so a list reads no save. */
export interface Listing {
  key: string;
  revision: number;
  savedAt: number;
  title: string;
  game?: {
    id: string;
    parent: string | null;
    players: string;
    progress: string;
    finished: boolean;
    secret: boolean;
    /** Such as "2 notes · rated". */
    written?: string;
  };
  /** Why it would not open, when last tried. */
  damage?: string;
}

/** A file kept in this browser. `text` is exactly what would be exported. */
export interface Stored extends Listing {
  text: string;
}

export type Contents = Pick<Stored, 'title' | 'game' | 'damage' | 'text'>;

type Schema = DBSchema &
  Record<Shelf, { key: string; value: Stored; indexes: { savedAt: number; id: string } }> &
  Record<`${Shelf}Listed`, { key: string; value: Listing }>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** A refusal or a lost connection is not remembered: the next use tries again. */
function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('ironsprue', 2, {
    upgrade(db) {
      for (const shelf of SHELVES.filter((name) => !db.objectStoreNames.contains(name))) {
        const files = db.createObjectStore(shelf, { keyPath: 'key' });
        files.createIndex('savedAt', 'savedAt');
        files.createIndex('id', 'game.id');
        db.createObjectStore(`${shelf}Listed`, { keyPath: 'key' });
      }
    },
    // A newer Ironsprue in another tab cannot add its shelves until this one lets go.
    blocking(_current, _wanted, { target }) {
      (target as IDBDatabase).close();
      opened = undefined;
    },
    terminated: () => (opened = undefined),
  }).catch((error: unknown) => {
    opened = undefined;
    throw error;
  }));
}

/**
 * Puts `file`, or with null nothing, in the place of what is stored under `key`, if that is `expected`.
 * It happens whole or not at all, so a full disk leaves the last good file.
 */
async function replace(
  shelf: Shelf,
  key: string,
  file: Stored | null,
  expected: (stored: Stored | undefined) => boolean,
): Promise<boolean> {
  const transaction = (await database()).transaction([shelf, `${shelf}Listed`], 'readwrite');
  const [files, listings] = [transaction.objectStore(shelf), transaction.objectStore(`${shelf}Listed`)];
  const write = async (): Promise<boolean> => {
    if (!expected(await files.get(key))) return false;
    if (file) {
      const { text, ...listing } = file;
      await files.put({ ...listing, text });
      await listings.put(listing);
    } else await Promise.all([files.delete(key), listings.delete(key)]);
    return true;
  };
  try {
    return (await Promise.all([write(), transaction.done]))[0];
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
}

/** Writes a file over revision `over`. Gives false, and writes nothing, if another tab got there first. */
export const shelve = (shelf: Shelf, file: Stored, over = file.revision - 1): Promise<boolean> =>
  replace(shelf, file.key, file, (stored) => !stored || stored.revision === over);

/** Gives false, and deletes nothing, if another tab has changed the file since this revision. */
export const unshelve = (shelf: Shelf, key: string, revision: number): Promise<boolean> =>
  replace(shelf, key, null, (stored) => !stored || stored.revision === revision);

export const storedFile = async (shelf: Shelf, key: string): Promise<Stored | undefined> =>
  (await database()).get(shelf, key);

export const filesWith = async (shelf: Shelf, index: 'id' | 'savedAt', value: string | number): Promise<Stored[]> =>
  (await database()).getAllFromIndex(shelf, index, value);

export const listings = async (shelf: Shelf): Promise<Listing[]> => (await database()).getAll(`${shelf}Listed`);

/** The files last changed, latest first. */
export async function latestFiles(shelf: Shelf, most = Infinity): Promise<Stored[]> {
  const files: Stored[] = [];
  let cursor = await (await database()).transaction(shelf).store.index('savedAt').openCursor(null, 'prev');
  for (; cursor && files.length < most; cursor = await cursor.continue()) files.push(cursor.value);
  return files;
}

let persistence: Promise<boolean> | undefined;

/** Asks the browser, once, not to clear this site's storage when it is short of room. A plain-HTTP host cannot ask. */
export const persist = (): Promise<boolean> =>
  (persistence ??= Promise.resolve()
    .then(() => navigator.storage.persist())
    .catch(() => false));

/** Small settings. A browser may forbid these stores, and the game must play on without them. */
export function recall(store: 'localStorage' | 'sessionStorage', name: string): string | null {
  try {
    return window[store].getItem(`ironsprue/${name}`);
  } catch {
    return null;
  }
}

export function remember(store: 'localStorage' | 'sessionStorage', name: string, value: string): void {
  try {
    window[store].setItem(`ironsprue/${name}`, value);
  } catch {
    // It lasts until the page is closed instead.
  }
}
