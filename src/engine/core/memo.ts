interface Cache<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** Remembers the last answer alone, for a question that is mostly asked of the same things as before. */
export function memoLast<A, V, B = void>(compute: (a: A, b: B) => V): (a: A, b: B) => V {
  let last: { a: A; b: B; value: V } | undefined;
  return (a, b) => (last && last.a === a && last.b === b ? last : (last = { a, b, value: compute(a, b) })).value;
}

/** The value cached under a key, which is computed the first time. Only for what follows from the key alone. */
export function memo<K, V>(cache: Cache<K, V>, key: K, compute: () => V): V {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = compute()));
  return value;
}

/** Computes once for each object. Only for objects that are never changed. */
export function memoByIdentity<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new WeakMap<K, V>();
  return (key) => memo(cache, key, () => compute(key));
}
