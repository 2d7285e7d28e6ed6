import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { sum } from '../../../engine/core/sum';
import type { Chunk } from './recall';

export const MOST_CACHE_BYTES = 64 * 2 ** 20;

export type ChunkKey = [series: string, first: number, last: number];

interface Schema extends DBSchema {
  chunks: { key: ChunkKey; value: Chunk };
  series: { key: string; value: { name: string; bytes: number; usedAt: number } };
}

export type CacheDatabase = IDBPDatabase<Schema>;

const chunksOf = (series: string): IDBKeyRange => IDBKeyRange.bound([series], [series, Infinity]);

/** Apart from the user's own files, since nothing is lost with it but time. */
export const openCache = (): Promise<CacheDatabase> =>
  openDB<Schema>('ironsprue-played', 1, {
    upgrade(db) {
      db.createObjectStore('chunks');
      db.createObjectStore('series', { keyPath: 'name' });
    },
  });

export const chunkKeys = (db: CacheDatabase, series: string): Promise<ChunkKey[]> =>
  db.getAllKeys('chunks', chunksOf(series));

/** Marks the series as used. One series takes at most a quarter of `mostBytes`: its later games are not kept. */
export async function putChunks(db: CacheDatabase, name: string, chunks: Chunk[], mostBytes: number): Promise<void> {
  const transaction = db.transaction(['chunks', 'series'], 'readwrite', { durability: 'relaxed' });
  const usedAt = Date.now();
  const write = async (): Promise<unknown> => {
    const before = (await transaction.objectStore('series').get(name))?.bytes ?? 0;
    const after = before + sum(chunks.map(({ data }) => data.length));
    const [kept, bytes] = after > mostBytes / 4 ? [[], before] : [chunks, after];
    return Promise.all([
      transaction.objectStore('series').put({ name, bytes, usedAt }),
      ...kept.map((chunk) => transaction.objectStore('chunks').put(chunk, [name, chunk.first, chunk.last])),
    ]);
  };
  await Promise.all([write(), transaction.done]);
}

/** Forgets the series that were used longest ago, until the rest fit in `mostBytes`. */
export async function trimCache(db: CacheDatabase, mostBytes: number): Promise<void> {
  const latestFirst = (await db.getAll('series')).sort((one, other) => other.usedAt - one.usedAt);
  let total = 0;
  const stale = latestFirst.filter(({ bytes }) => (total += bytes) > mostBytes);
  if (stale.length === 0) return;
  const transaction = db.transaction(['chunks', 'series'], 'readwrite');
  const deletions = stale.flatMap(({ name }) => [
    transaction.objectStore('chunks').delete(chunksOf(name)),
    transaction.objectStore('series').delete(name),
  ]);
  await Promise.all([...deletions, transaction.done]);
}
