import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** A game kept in this browser. `text` is the save exactly as it would be exported. */
export interface StoredGame {
  key: string;
  revision: number;
  savedAt: number;
  title: string;
  progress: string;
  text: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { savedAt: number } };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('ironsprue', 1, {
    upgrade: (db) => db.createObjectStore('games', { keyPath: 'key' }).createIndex('savedAt', 'savedAt'),
  }));
}

/** Writes a game over the revision before it. Gives false, and writes nothing, if another tab got there first. */
export async function storeGame(game: StoredGame): Promise<boolean> {
  const transaction = (await database()).transaction('games', 'readwrite');
  const write = async (): Promise<boolean> => {
    const stored = await transaction.store.get(game.key);
    if (stored && stored.revision !== game.revision - 1) return false;
    await transaction.store.put(game);
    return true;
  };
  const [written] = await Promise.all([write(), transaction.done]);
  return written;
}

export const storedGame = async (key: string): Promise<StoredGame | undefined> => (await database()).get('games', key);

/** The games last played, latest first. */
export async function recentGames(most: number): Promise<StoredGame[]> {
  const games: StoredGame[] = [];
  let cursor = await (await database()).transaction('games').store.index('savedAt').openCursor(null, 'prev');
  for (; cursor && games.length < most; cursor = await cursor.continue()) games.push(cursor.value);
  return games;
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
