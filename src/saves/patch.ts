import { z } from 'zod';
import { BadFile } from './badFile';
import { sameContents } from './sameContents';
import { isGroup } from './schemaParts';

/**
 * How to make one JSON value from another: the whole of it, or changes to some `keys` (null takes one out), or a list's
 * `items`. An item is a place in the old list, with or without a patch, or a whole new one.
 */
export type Patch = { is: unknown } | { keys: Record<string, Patch | null> } | { items: Item[] };
type Item = number | [number, Patch] | { is: unknown };

const [whole, place] = [z.strictObject({ is: z.json() }), z.int().min(0)];

export const patchSchema: z.ZodType<Patch> = z.lazy(() =>
  z.union([
    whole,
    z.strictObject({ keys: z.record(z.string(), patchSchema.nullable()) }),
    z.strictObject({ items: z.array(z.union([place, z.tuple([place, patchSchema]), whole])) }),
  ]),
);

const idOf = (item: unknown): unknown => (isGroup(item) ? item.id : undefined);

/** Items with IDs go by them, and others by their contents or else their places. No old item is used twice. */
function itemsBetween(old: readonly unknown[], now: readonly unknown[]): Item[] {
  const free = new Set(old.keys());
  return now.map((item, at) => {
    const id = idOf(item);
    const isSame = (from: number): boolean =>
      free.has(from) && (id === undefined ? sameContents(old[from], item) : idOf(old[from]) === id);
    const from = [at, ...free].find(isSame) ?? (id === undefined && isGroup(item) ? at : -1);
    if (!free.delete(from)) return { is: item };
    return sameContents(old[from], item) ? from : [from, patchBetween(old[from], item)];
  });
}

export function patchBetween(old: unknown, now: unknown): Patch {
  if (Array.isArray(old) && Array.isArray(now)) return { items: itemsBetween(old, now) };
  if (!isGroup(old) || !isGroup(now)) return { is: now };
  const changed = Object.keys({ ...old, ...now }).filter((key) => !sameContents(old[key], now[key]));
  const patchOf = (key: string): Patch | null => (now[key] === undefined ? null : patchBetween(old[key], now[key]));
  return { keys: Object.fromEntries(changed.map((key) => [key, patchOf(key)])) };
}

function misfit(): never {
  throw new BadFile('Its changes do not fit the pack that they are made to.');
}

/** Leaves `old` as it is. Throws `BadFile`. */
export function patched(old: unknown, patch: Patch): unknown {
  if ('is' in patch) return patch.is;
  if ('keys' in patch) {
    const values = new Map(isGroup(old) ? Object.entries(old) : misfit());
    for (const [key, part] of Object.entries(patch.keys)) {
      if (part) values.set(key, patched(values.get(key), part));
      else values.delete(key);
    }
    return Object.fromEntries(values);
  }
  // Each is used once, so that a short patch cannot make a huge value.
  const free = new Map<number, unknown>(Array.isArray(old) ? old.entries() : misfit());
  const take = (from: number): unknown => {
    const item = free.get(from);
    return free.delete(from) ? item : misfit();
  };
  return patch.items.map((item) =>
    typeof item === 'number' ? take(item) : Array.isArray(item) ? patched(take(item[0]), item[1]) : item.is,
  );
}
