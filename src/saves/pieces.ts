/** A file's text as named pieces, in order, so that only those that have changed need be stored. */
export type Pieces = Record<string, string>;

/** Unlike `join`, `+` copies nothing until the text is read. */
export const joined = (pieces: Pieces): string => Object.values(pieces).reduce((text, piece) => text + piece, '');

const written = new WeakMap<object, { from: readonly unknown[]; text: string }>();

/** The text of some values that are never changed. For the same values as last time, it is the same string. */
export function textOf(from: readonly [object, ...unknown[]], write: () => string): string {
  const known = written.get(from[0]);
  if (known?.from.length === from.length && known.from.every((each, at) => each === from[at])) return known.text;
  const text = write();
  written.set(from[0], { from, text });
  return text;
}
