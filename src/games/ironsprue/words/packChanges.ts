import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import type { Ability } from '../../../engine/ironsprue/pack/ability';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { abilityText } from './abilities';
import type { Carried } from './pack/carriers';
import {
  entriesOf,
  type Entry,
  entryName,
  fieldName,
  keywordName,
  linkOf,
  type List,
  LIST_NOUNS,
  numberName,
  type Path,
  setValueAt,
  valueAt,
} from './pack/fieldNames';
import { counted, hexes, numeral } from '../../../saves/words';

export interface PackChange {
  /** Such as "Autocannon: Pen 1 → 2". */
  text: string;
  /** Takes this one change back, in a draft of the later pack, whatever others have been taken back before it. */
  revert: (draft: Pack) => void;
  /** The part, load or pilot that is new or changed. */
  carried?: Carried;
  /** The key of the field that is changed. */
  field?: Path[number];
  /** The ID of the map that is new or changed. */
  map?: string;
  /** The entry that is gone. */
  removed?: Entry;
}

const FREE_TEXT = new Set(['name', 'faction', 'specialty', 'description', 'paint']);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value in words. `path` leads to it from its entry or kit, or from the pack. */
export function valueText(pack: Pack, path: Path, value: unknown): string {
  if (typeof value === 'number') return numeral(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(keywordName).sort().join(', ') || 'none';
  if (isRecord(value)) {
    if ('effect' in value) return `${String(value.name)} (${abilityText(value as Ability).slice(0, -1)})`;
    return Object.entries(value)
      .map(([key, each]) => `${fieldName([key])} ${valueText(pack, [key], each)}`)
      .join(', ');
  }
  if (typeof value !== 'string') return 'none';
  if (FREE_TEXT.has(String(path.at(-1)))) return value;
  const link = linkOf(path);
  if (!link) return keywordName(value);
  const linked = entriesOf(pack, link).find(({ id }) => id === value);
  return linked ? entryName(pack, linked) : `missing ${LIST_NOUNS[link]}`;
}

/** Alike whatever the order of keys or of tags, and whether a key is absent or undefined. */
function alike(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) return one.toSorted().join('\n') === other.toSorted().join('\n');
  if (!isRecord(one) || !isRecord(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => alike(one[key], other[key]));
}

/** The paths at which two values differ. An Ability is one value, since its fields make sense only together. */
function differing(was: unknown, is: unknown, path: Path = []): Path[] {
  if (alike(was, is)) return [];
  if (!isRecord(was) || !isRecord(is) || 'effect' in was) return [path];
  return Object.keys({ ...was, ...is }).flatMap((key) => differing(was[key], is[key], [...path, key]));
}

const copyOf = <T>(value: T): T => structuredClone(value);

type Packs = readonly [before: Pack, after: Pack];

/** Finds one thing in the later pack, or in a draft of it. */
type Finder = (pack: Pack) => unknown;

/** The changed fields of one thing. */
function fieldChanges([before, after]: Packs, was: unknown, find: Finder, label: (path: Path) => string): PackChange[] {
  const is = find(after);
  return differing(was, is).map((path) => ({
    text: `${label(path)} ${valueText(before, path, valueAt(was, path))} → ${valueText(after, path, valueAt(is, path))}`,
    field: path[0],
    revert: (draft) => setValueAt(find(draft), path, copyOf(valueAt(was, path))),
  }));
}

const labelFor =
  (name: string) =>
  (path: Path): string =>
    `${name}: ${path[0] === 'overdrive' && path.length > 1 ? 'Overdrive ' : ''}${fieldName(path)}`;

function mapChanges(was: GameMap, is: GameMap, find: Finder): PackChange[] {
  const unlike = (key: 'terrain' | 'height'): number => {
    const letters = was[key].join('');
    return is[key]
      .join('')
      .split('')
      .filter((letter, hex) => letter !== letters[hex]).length;
  };
  const zones =
    was.zones.length === is.zones.length ? 'zones moved' : `${counted(was.zones.length, 'zone')} → ${is.zones.length}`;
  const phrases: [keyof GameMap, string | false][] = [
    ['name', was.name !== is.name && `Name ${was.name} → ${is.name}`],
    ['description', was.description !== is.description && 'description rewritten'],
    ['terrain', unlike('terrain') > 0 && `terrain changed in ${hexes(unlike('terrain'))}`],
    ['height', unlike('height') > 0 && `height changed in ${hexes(unlike('height'))}`],
    ['zones', was.zones.join(' ') !== is.zones.join(' ') && zones],
  ];
  return phrases.flatMap(([key, phrase]) =>
    phrase
      ? {
          text: `Map ${is.name}: ${phrase}`,
          revert: (draft) => setValueAt(find(draft), [key], copyOf(was[key])),
        }
      : [],
  );
}

function subjectOf(list: List, id: string): Pick<PackChange, 'carried' | 'map'> {
  if (list === 'runners') return {};
  return list === 'maps' ? { map: id } : { carried: { list, id } };
}

function listChanges(packs: Packs, list: List): PackChange[] {
  const [before, after] = packs;
  const drafted = (draft: Pack): Entry[] => draft[list];
  const changesTo = (is: Entry): PackChange[] => {
    const placeIn = (pack: Pack): number => drafted(pack).findLastIndex(({ id }) => id === is.id);
    const find: Finder = (pack) => (pack === after ? is : drafted(pack)[placeIn(pack)]);
    const was = entriesOf(before, list).find(({ id }) => id === is.id);
    const name = entryName(after, is);
    if (!was)
      return [
        {
          text: `Added ${LIST_NOUNS[list]}: ${name}`,
          revert: (draft) => void drafted(draft).splice(placeIn(draft), 1),
        },
      ];
    if (was === is) return [];
    if ('terrain' in was && 'terrain' in is) return mapChanges(was, is, find);
    const fields = fieldChanges(packs, was, find, labelFor(name));
    // Equipment of another kind has other fields, so none of them can go back alone.
    const remade = 'hands' in was && 'hands' in is && was.kind !== is.kind;
    return remade
      ? fields.map(({ text }) => ({ text, revert: (draft) => setValueAt(draft, [list, placeIn(draft)], copyOf(was)) }))
      : fields;
  };
  const changed = entriesOf(after, list).flatMap((is) =>
    changesTo(is).map((change) => ({ ...change, ...subjectOf(list, is.id) })),
  );
  const removed = entriesOf(before, list).flatMap((was, place): PackChange[] =>
    entriesOf(after, list).some(({ id }) => id === was.id)
      ? []
      : [
          {
            text: `Removed ${LIST_NOUNS[list]}: ${entryName(before, was)}`,
            revert: (draft) => void drafted(draft).splice(place, 0, copyOf(was)),
            removed: was,
          },
        ],
  );
  return [...changed, ...removed];
}

/** Everything in which `after` differs from `before`, their own names and IDs aside. Entries go by ID, kits by place. */
export function packChanges(before: Pack, after: Pack): PackChange[] {
  const packs = [before, after] as const;
  return [
    ...(['options', 'numbers'] as const).flatMap((group) =>
      fieldChanges(
        packs,
        before[group],
        (pack) => pack[group],
        (path) => `${numberName([group, ...path]).name}:`,
      ),
    ),
    ...(Object.keys(LIST_NOUNS) as List[]).flatMap((list) => listChanges(packs, list)),
    ...after.kits.flatMap((kit, place) =>
      fieldChanges(packs, before.kits[place], (pack) => pack.kits[place], labelFor(`Kit ${kit.name}`)),
    ),
  ];
}
