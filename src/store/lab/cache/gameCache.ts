import { memo } from '../../../engine/core/memo';
import type { Portion } from '../../../sim/studies/study';
import {
  type CacheDatabase,
  type ChunkKey,
  chunkKeys,
  MOST_CACHE_BYTES,
  openCache,
  putChunks,
  trimCache,
} from './database';
import type { Chunk, Chunks, Recalled } from './recall';
import { seriesOf } from './series';

/** How much of the cache a run may write between two trims. */
const TRIM_SHARE = 1 / 16;

const ignore = (): void => undefined;

/**
 * One run's use of the games that this browser has played before. No game waits for a write, and where the browser
 * stores nothing every game is played.
 */
export class GameCache {
  private readonly db = Promise.resolve().then(openCache);
  /** The chunks of each series that the run has met, so that a job with nothing to reuse reads nothing. */
  private readonly keys = new Map<string, Promise<ChunkKey[]>>();
  private untrimmed = 0;
  private closed = false;

  constructor() {
    this.db.catch(ignore);
  }

  /** Gives a worker's `job` what is known of each portion, and keeps what it had to play. */
  async play<Played extends Recalled>(
    portions: readonly Portion[],
    job: (portions: (Portion & { known: Chunks })[]) => Promise<Played[]>,
  ): Promise<Played[]> {
    const known = portions.map(async (portion) => ({ ...portion, known: await this.knownOf(portion) }));
    const results = await job(await Promise.all(known));
    portions.forEach(({ batch }, at) =>
      seriesOf(batch).forEach((series, edition) => this.keep(series, results[at]?.fresh[edition] ?? [])),
    );
    return results;
  }

  /** Resolves once all is written. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.use((db) => trimCache(db, MOST_CACHE_BYTES).finally(() => db.close())).catch(ignore);
  }

  private use<T>(work: (db: CacheDatabase) => Promise<T>): Promise<T> {
    return this.db.then(work);
  }

  private keysOf(series: string): Promise<ChunkKey[]> {
    return memo(this.keys, series, () => this.use((db) => chunkKeys(db, series)).catch(() => []));
  }

  private async knownOf({ batch, pairs: [from, to] }: Portion): Promise<Chunks> {
    const read = async (series: string): Promise<Chunk[]> => {
      const wanted = (await this.keysOf(series)).filter(([, first, last]) => last > 2 * from && first <= 2 * to);
      const chunks = wanted.map((key) => this.use((db) => db.get('chunks', key)).catch(() => undefined));
      return (await Promise.all(chunks)).filter((chunk) => chunk !== undefined);
    };
    const [first = [], second = []] = await Promise.all(seriesOf(batch).map(read));
    return [first, second];
  }

  private keep(series: string, chunks: Chunk[]): void {
    if (this.closed) return;
    this.use((db) => putChunks(db, series, chunks, MOST_CACHE_BYTES)).catch(ignore);
    for (const { first, last, data } of chunks) {
      void this.keysOf(series).then((keys) => keys.push([series, first, last]));
      this.untrimmed += data.length;
    }
    if (this.untrimmed < MOST_CACHE_BYTES * TRIM_SHARE) return;
    this.untrimmed = 0;
    this.use((db) => trimCache(db, MOST_CACHE_BYTES)).catch(ignore);
  }
}
