import { capitalise } from '../../engine/core/text';

/** What every game's rules pack has. */
export interface BasePack {
  id: string;
  name: string;
  /** What to test, from whoever sent it. */
  note?: string;
}

/** A part, a pilot or anything else in one of a pack's lists. */
export interface ListItem {
  id: string;
  name?: string;
}

/** The keys that lead to a value. */
export type FieldPath = readonly (string | number)[];

export function valueAt(root: unknown, path: FieldPath): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], root);
}

/** With undefined, the key is taken out. */
export function setValueAt(root: unknown, path: FieldPath, value: unknown): void {
  const [holder, key] = [valueAt(root, path.slice(0, -1)) as Record<string, unknown>, String(path.at(-1))];
  if (value === undefined) Reflect.deleteProperty(holder, key);
  else holder[key] = value;
}

export const itemsIn = <T extends ListItem = ListItem>(pack: BasePack, list: string): T[] =>
  valueAt(pack, [list]) as T[];

/** A key or keyword with no name of its own, in words: `weightCap` is "Weight cap". */
export const spaced = (key: string): string =>
  capitalise(key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
