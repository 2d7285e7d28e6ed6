function mixed(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** The order of an object's keys makes no difference, since a tool may have sorted them. */
function hashOf(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((hash: number, item) => mixed(hash, hashOf(item)), 1);
  let hash = 2;
  if (typeof value === 'object' && value !== null) {
    for (const [key, each] of Object.entries(value)) hash = (hash + mixed(hashOf(key), hashOf(each))) | 0;
    return hash;
  }
  const text = String(value);
  for (let at = 0; at < text.length; at++) hash = mixed(hash, text.charCodeAt(at));
  return hash;
}

/**
 * For each entry, a hash of all that had happened by its end. One record is the start of another if the other's trail
 * has its last hash in the same place. Leave out secret events, as an export may.
 */
export function trailOf(entries: readonly unknown[]): number[] {
  let hash = 0;
  return entries.map((events) => (hash = mixed(hash, hashOf(events))));
}

export const isStartOf = (trail: readonly number[], other: readonly number[]): boolean =>
  other[trail.length - 1] === trail.at(-1);
