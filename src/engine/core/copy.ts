function copy(value: unknown, shared: ReadonlySet<string>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each) => copy(each, shared));
  const copied: Record<string, unknown> = { ...value };
  for (const key in copied) {
    if (typeof copied[key] === 'object' && !shared.has(key)) copied[key] = copy(copied[key], shared);
  }
  return copied;
}

/** A copy of plain JSON that is safe to mutate, except under the `shared` keys, whose values are only ever replaced. */
export const copyPlain = <T>(value: T, shared: ReadonlySet<string>): T => copy(value, shared) as T;
