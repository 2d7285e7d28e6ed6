interface Store<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value kept under a key, which is worked out the first time. Only for what follows from the key alone. */
export function kept<K, V>(store: Store<K, V>, key: K, workOut: () => V): V {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = workOut()));
  return value;
}
