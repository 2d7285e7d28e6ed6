interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** Remembers the last answer alone, for a question that is mostly asked of the same things as before. */
export function keptLast<A, V, B = void>(workOut: (a: A, b: B) => V): (a: A, b: B) => V {
  let last: { a: A; b: B; value: V } | undefined;
  return (a, b) => (last && last.a === a && last.b === b ? last : (last = { a, b, value: workOut(a, b) })).value;
}

/** The value kept under a key, which is worked out the first time. Only for what follows from the key alone. */
export function kept<K, V>(store: Store<K, V>, key: K, workOut: () => V): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = workOut()));
  return value;
}
