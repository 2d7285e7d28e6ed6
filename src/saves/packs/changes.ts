import { isGroup } from '../schemaParts';
import { type PackNames, valueText } from './names';
import { type BasePack, type FieldPath, itemsIn, type ListItem, setValueAt, valueAt } from './values';

export interface PackChange {
  /** Such as "Rifle: Range 4 → 5". */
  text: string;
  /** Takes this one change back, in a draft of the later pack, whatever others have been taken back before it. */
  revert: (draft: BasePack) => void;
  /** The item that is new or changed. */
  item?: { list: string; id: string };
  /** The key of the field that is changed. */
  field?: FieldPath[number];
  /** The item that is gone. */
  removed?: ListItem;
}

export interface PackPair {
  names: PackNames;
  before: BasePack;
  after: BasePack;
}

/** One thing as each of two packs has it. `locate` finds it in a draft of the later one. */
export interface Versions<T = unknown> {
  was: T;
  is: T;
  locate: (draft: BasePack) => FieldPath;
}

/** Alike whatever the order of keys or of tags, and whether a key is absent or undefined. */
function alike(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) return one.toSorted().join('\n') === other.toSorted().join('\n');
  if (!isGroup(one) || !isGroup(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => alike(one[key], other[key]));
}

function differing(names: PackNames, was: unknown, is: unknown, path: FieldPath = []): FieldPath[] {
  if (alike(was, is)) return [];
  if (!isGroup(was) || !isGroup(is) || names.whole?.(was)) return [path];
  return Object.keys({ ...was, ...is }).flatMap((key) => differing(names, was[key], is[key], [...path, key]));
}

/** Puts back what a thing had at `path`, or with no path the whole of it. */
export function restoring({ was, locate }: Versions, path: FieldPath = []): PackChange['revert'] {
  return (draft) => setValueAt(draft, [...locate(draft), ...path], structuredClone(valueAt(was, path)));
}

export function fieldChanges(pair: PackPair, versions: Versions, label: (path: FieldPath) => string): PackChange[] {
  const [{ names, before, after }, { was, is }] = [pair, versions];
  return differing(names, was, is).map((path) => ({
    text: `${label(path)} ${valueText(names, before, path, valueAt(was, path))} → ${valueText(names, after, path, valueAt(is, path))}`,
    field: path[0],
    revert: restoring(versions, path),
  }));
}

/** The changes to a group of tuning numbers or options. */
export function numberChanges(pair: PackPair, key: string): PackChange[] {
  const versions = { was: valueAt(pair.before, [key]), is: valueAt(pair.after, [key]), locate: () => [key] };
  return fieldChanges(pair, versions, (path) => `${pair.names.number([key, ...path]).name}:`);
}

/** The items added to a list, changed and removed. They go by ID. `changesTo` is asked of one that both packs have. */
export function listChanges<T extends ListItem>(
  { names, before, after }: PackPair,
  list: string,
  changesTo: (versions: Versions<T>, name: string) => PackChange[],
): PackChange[] {
  const [old, noun] = [itemsIn<T>(before, list), names.nouns[list] ?? list];
  const changed = itemsIn<T>(after, list).flatMap((is) => {
    const [was, name] = [old.find(({ id }) => id === is.id), names.item(after, is)];
    if (was === is) return [];
    const placeIn = (draft: BasePack): number => itemsIn(draft, list).findLastIndex(({ id }) => id === is.id);
    const changes: PackChange[] = was
      ? changesTo({ was, is, locate: (draft) => [list, placeIn(draft)] }, name)
      : [{ text: `Added ${noun}: ${name}`, revert: (draft) => void itemsIn(draft, list).splice(placeIn(draft), 1) }];
    return changes.map((change) => ({ ...change, item: { list, id: is.id } }));
  });
  const removed = old.flatMap((was, place): PackChange | [] => {
    if (itemsIn(after, list).some(({ id }) => id === was.id)) return [];
    const revert = (draft: BasePack): void => void itemsIn(draft, list).splice(place, 0, structuredClone(was));
    return { text: `Removed ${noun}: ${names.item(before, was)}`, revert, removed: was };
  });
  return [...changed, ...removed];
}

/** The changes to a map. `phrases` says how each of the game's own fields has changed, if it has. */
export function mapChanges(
  versions: Versions<{ name: string; description?: string }>,
  phrases: Readonly<Record<string, string | false>>,
): PackChange[] {
  const { was, is } = versions;
  return Object.entries({
    name: was.name !== is.name && `Name ${was.name} → ${is.name}`,
    description: was.description !== is.description && 'description rewritten',
    ...phrases,
  }).flatMap(([key, phrase]) =>
    phrase ? { text: `Map ${is.name}: ${phrase}`, revert: restoring(versions, [key]) } : [],
  );
}
