import type { BatchOf } from '../batch';
import { playPairs, type Tally } from '../tally';
import type { Trials } from '../trials';
import type { Portion } from './study';

/** Enough for the parts of several packs. Past it they are all forgotten, so that memory stays flat. */
const MOST_PARTS = 1000;
/** A pack, its lists and groups, and their items, such as one map. */
const PACK_DEPTH = 3;

/**
 * An engine caches what it works out, such as lines of sight, by the identity of a pack's parts. A worker gets a new
 * copy with each job, so this swaps each part for an equal one that it has already met.
 */
function interner(): <T>(value: T, depth: number) => T {
  const known = new Map<string, unknown>();
  return function intern<T>(value: T, depth: number): T {
    if (depth === 0 || typeof value !== 'object' || value === null) return value;
    const text = JSON.stringify(value);
    if (known.has(text)) return known.get(text) as T;
    if (known.size >= MOST_PARTS) known.clear();
    const parts = Object.entries(value).map(([key, part]): [string, unknown] => [key, intern(part, depth - 1)]);
    const copy = Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
    known.set(text, copy);
    return copy as T;
  };
}

/** Gives a batch with its packs swapped for the equal ones already met. Make one for each worker. */
export function packInterner(): <Batch extends BatchOf>(batch: Batch) => Batch {
  const intern = interner();
  return (batch) => ({ ...batch, pack: intern(batch.pack, PACK_DEPTH), against: intern(batch.against, PACK_DEPTH) });
}

/** A worker's job in a study. Make one for each worker. */
export function portionPlayer(trials: Trials): (portions: readonly Portion[]) => Tally[] {
  const intern = packInterner();
  return (portions) => portions.map(({ batch, pairs }) => playPairs(trials, intern(batch), ...pairs));
}
