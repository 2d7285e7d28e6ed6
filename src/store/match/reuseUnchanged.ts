const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const isEqual = (one: unknown, other: unknown): boolean =>
  one === other ||
  (isObject(one) && isObject(other) && Object.keys({ ...one, ...other }).every((key) => isEqual(one[key], other[key])));

/** In each list of a copied state, puts back the items that are as they were, so that React does not draw them again. */
export function reuseUnchanged(copy: Record<string, unknown>, original: Record<string, unknown>): void {
  for (const [key, list] of Object.entries(copy)) {
    const before = original[key];
    if (list !== before && Array.isArray(list) && isObject(before))
      copy[key] = list.map((item: unknown, index) => (isEqual(item, before[index]) ? before[index] : item));
  }
}
