import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { create } from 'zustand';
import { joined, type Pieces } from '../saves/pieces';
import type { RunFile } from '../sim/runFile';

export const SHELVES = ['games', 'rosters', 'packs', 'runs'] as const;
export type Shelf = (typeof SHELVES)[number];
type AnyShelf = Shelf | 'deleted';

/** What a list shows of a stored file. It is kept a second time apart from the text, so a list reads no save. */
export interface Listing {
  key: string;
  /** New at each write, and 0 for a file that was never stored. */
  revision: number;
  savedAt: number;
  /** The game that it is for. Files stored before there were several have none, which means the first. */
  system?: string;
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
  run?: Pick<RunFile, 'tool' | 'playedBy' | 'seed' | 'played' | 'games' | 'finished' | 'headline' | 'note'> & {
    /** The name of the pack that it is about, and the first of its `changes`. */
    pack: string;
    changes: string[];
  };
  /** Why it would not open, when last tried. */
  damage?: string;
  /** This revision is also in a file outside the browser. */
  exported?: boolean;
  /** For a file in Recently deleted: where it was, and when it went. */
  deleted?: { shelf: Shelf; key: string; at: number };
}

/** A file kept in this browser. `text` is exactly what would be exported. */
export interface StoredFile extends Listing {
  text: string;
  /** The same text, for a file that grows too large to write whole at each change. */
  pieces?: Pieces;
}

/** A file as its shelf holds it. One in pieces has their names, and no text of its own. */
type Row = Listing & { text: string; pieceNames?: string[] };

export type FileContents = Pick<StoredFile, 'system' | 'title' | 'game' | 'run' | 'damage' | 'text' | 'pieces'>;

type Schema = DBSchema &
  Record<AnyShelf, { key: string; value: Row; indexes: { savedAt: number; id: string } }> &
  Record<`${AnyShelf}Listed`, { key: string; value: Listing }> & {
    drafts: { key: string; value: unknown };
    /** By the file's key and the piece's name. */
    pieces: { key: [string, string]; value: string };
  };

/** Another tab runs another version, and has the storage: an `older` one until it is closed, a `newer` one for good. */
export const useOtherVersion = create<'older' | 'newer' | null>(() => null);

function upgrade(db: IDBPDatabase<Schema>): void {
  useOtherVersion.setState(null, true);
  for (const shelf of [...SHELVES, 'deleted' as const].filter((name) => !db.objectStoreNames.contains(name))) {
    const files = db.createObjectStore(shelf, { keyPath: 'key' });
    files.createIndex('savedAt', 'savedAt');
    files.createIndex('id', 'game.id');
    db.createObjectStore(`${shelf}Listed`, { keyPath: 'key' });
  }
  for (const name of ['drafts', 'pieces'] as const) if (!db.objectStoreNames.contains(name)) db.createObjectStore(name);
}

/** This page's use of the browser's storage. */
class Database {
  private connection?: Promise<IDBPDatabase<Schema>>;
  private persistence?: Promise<boolean>;

  /** A refusal or a lost connection is not remembered: the next use tries again. */
  readonly open = (): Promise<IDBPDatabase<Schema>> =>
    (this.connection ??= openDB<Schema>('ironsprue', 5, {
      upgrade,
      blocked: () => useOtherVersion.setState('older', true),
      // A newer Ironsprue in another tab cannot add its shelves until this one lets go.
      blocking: (_current, _wanted, { target }) => {
        (target as IDBDatabase).close();
        this.connection = undefined;
      },
      terminated: () => (this.connection = undefined),
    }).catch((error: unknown) => {
      this.connection = undefined;
      useOtherVersion.setState(error instanceof DOMException && error.name === 'VersionError' ? 'newer' : null, true);
      throw error;
    }));

  /**
   * Asks the browser, once, never to clear this site's storage by itself. Firefox puts the question to the user, so it
   * is asked only when they keep something on purpose. A plain-HTTP host cannot ask.
   */
  readonly persist = (): Promise<boolean> =>
    (this.persistence ??= Promise.resolve()
      .then(() => navigator.storage.persist())
      .catch(() => false));
}

const storage = new Database();
const database = storage.open;
export const { persist } = storage;

/**
 * Puts `file`, or with null nothing, in the place of what is stored under `key`, if that is `expected`.
 * It happens whole or not at all, so a full disk leaves the last good file. `known` are the pieces that are there.
 */
async function replace(
  shelf: AnyShelf,
  key: string,
  file: StoredFile | null,
  expected: (stored: Listing | undefined) => boolean,
  known?: Pieces,
): Promise<boolean> {
  const transaction = (await database()).transaction([shelf, `${shelf}Listed`, 'pieces'], 'readwrite');
  const [files, listings] = [transaction.objectStore(shelf), transaction.objectStore(`${shelf}Listed`)];
  const write = async (): Promise<boolean> => {
    const stored = await files.get(key);
    if (!expected(stored)) return false;
    const store = transaction.objectStore('pieces');
    for (const name of stored?.pieceNames ?? [])
      if (file?.pieces?.[name] === undefined) await store.delete([key, name]);
    if (file) {
      const { text, pieces, ...listing } = file;
      for (const [name, piece] of Object.entries(pieces ?? {}))
        if (!stored?.pieceNames || piece !== known?.[name]) await store.put(piece, [key, name]);
      await files.put(pieces ? { ...listing, text: '', pieceNames: Object.keys(pieces) } : { ...listing, text });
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

/** Random, since two tabs that counted their writes would reach the same number with different files. */
export const newRevision = (): number => 1 + Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

/** Writes a file over revision `over`, whose pieces may be `known`. Gives false, and writes nothing, if another tab got there first. */
export const putFile = (shelf: AnyShelf, file: StoredFile, over = 0, known?: Pieces): Promise<boolean> =>
  replace(shelf, file.key, file, (stored) => !stored || stored.revision === over, known);

/** Gives false, and deletes nothing, if another tab has changed the file since this revision. */
export const removeFile = (shelf: AnyShelf, key: string, revision: number): Promise<boolean> =>
  replace(shelf, key, null, (stored) => !stored || stored.revision === revision);

/** Marks those of these files that have not changed since. */
export async function markExported(shelf: Shelf, files: readonly Listing[]): Promise<void> {
  const { store, done } = (await database()).transaction(`${shelf}Listed`, 'readwrite');
  const mark = async ({ key, revision }: Listing): Promise<void> => {
    const listing = await store.get(key);
    if (listing?.revision === revision) await store.put({ ...listing, exported: true });
  };
  await Promise.all([...files.map(mark), done]);
}

type Rows = IDBPObjectStore<Schema, [AnyShelf, 'pieces'], AnyShelf>;

/** Files are read with their pieces in one transaction, so that another tab's write cannot come between. */
async function readFiles(shelf: AnyShelf, rowsOf: (files: Rows) => Promise<Row[]>): Promise<StoredFile[]> {
  const transaction = (await database()).transaction<[AnyShelf, 'pieces']>([shelf, 'pieces']);
  const whole = async ({ pieceNames, ...file }: Row): Promise<StoredFile> => {
    if (!pieceNames) return file;
    const store = transaction.objectStore('pieces');
    const named = pieceNames.map(async (name) => [name, (await store.get([file.key, name])) ?? ''] as const);
    const pieces = Object.fromEntries(await Promise.all(named));
    return { ...file, pieces, text: joined(pieces) };
  };
  return Promise.all((await rowsOf(transaction.objectStore(shelf))).map(whole));
}

export const storedFile = async (shelf: AnyShelf, key: string): Promise<StoredFile | undefined> =>
  (await readFiles(shelf, (files) => files.getAll(key)))[0];

export const filesWith = (shelf: Shelf, index: 'id' | 'savedAt', value: string | number): Promise<StoredFile[]> =>
  readFiles(shelf, (files) => files.index(index).getAll(value));

export const listings = async (shelf: AnyShelf): Promise<Listing[]> => (await database()).getAll(`${shelf}Listed`);

/** Latest first. */
export const latestFiles = (shelf: Shelf): Promise<StoredFile[]> =>
  readFiles(shelf, async (files) => {
    const rows: Row[] = [];
    let cursor = await files.index('savedAt').openCursor(null, 'prev');
    for (; cursor; cursor = await cursor.continue()) rows.push(cursor.value);
    return rows;
  });

/** Work in progress that is too large for `writeSetting`, and is no file of the user's. */
export const readDraft = async (name: string): Promise<unknown> => (await database()).get('drafts', name);

/** Undefined takes the draft away. Throws if the browser will not store it. */
export async function writeDraft(name: string, value: unknown): Promise<void> {
  const db = await database();
  await (value === undefined ? db.delete('drafts', name) : db.put('drafts', value, name));
}

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uFFFF`);

/** In order. */
export const draftNames = async (prefix: string): Promise<string[]> =>
  (await database()).getAllKeys('drafts', startingWith(prefix));

export const dropDrafts = async (prefix: string): Promise<void> =>
  (await database()).delete('drafts', startingWith(prefix));

/** Asks the user nothing. */
export const isPersistent = (): Promise<boolean> =>
  Promise.resolve()
    .then(() => navigator.storage.persisted())
    .catch(() => false);
