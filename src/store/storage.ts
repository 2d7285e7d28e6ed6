import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

const SHELVES = ['games', 'rosters'] as const;
export type Shelf = (typeof SHELVES)[number];

/** A file kept in this browser. `text` is exactly what would be exported, and the rest is for listing it. */
export interface Stored {
  key: string;
  revision: number;
  savedAt: number;
  title: string;
  progress?: string;
  text: string;
}

type Schema = DBSchema & Record<Shelf, { key: string; value: Stored; indexes: { savedAt: number } }>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('ironsprue', 1, {
    upgrade(db) {
      for (const shelf of SHELVES) db.createObjectStore(shelf, { keyPath: 'key' }).createIndex('savedAt', 'savedAt');
    },
  }));
}

/** Writes a file over the revision before it. Gives false, and writes nothing, if another tab got there first. */
export async function shelve(shelf: Shelf, file: Stored): Promise<boolean> {
  const transaction = (await database()).transaction(shelf, 'readwrite');
  const write = async (): Promise<boolean> => {
    const stored = await transaction.store.get(file.key);
    if (stored && stored.revision !== file.revision - 1) return false;
    await transaction.store.put(file);
    return true;
  };
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}

export const unshelve = async (shelf: Shelf, key: string): Promise<void> => (await database()).delete(shelf, key);

export const storedFile = async (shelf: Shelf, key: string): Promise<Stored | undefined> =>
  (await database()).get(shelf, key);

/** The files last changed, latest first. */
export async function latestFiles(shelf: Shelf, most = Infinity): Promise<Stored[]> {
  const files: Stored[] = [];
  let cursor = await (await database()).transaction(shelf).store.index('savedAt').openCursor(null, 'prev');
  for (; cursor && files.length < most; cursor = await cursor.continue()) files.push(cursor.value);
  return files;
}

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
