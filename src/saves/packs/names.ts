import { readDiceSum } from '../../engine/core/dice';
import { type Group, isGroup } from '../schemaParts';
import { numeral } from '../words';
import { type BasePack, type FieldPath, itemsIn, type ListItem, spaced } from './values';

/** What a game calls the things in its pack. */
export interface PackNames<P extends BasePack = BasePack> {
  /** The lists whose items have IDs, and what one item is called. */
  nouns: Readonly<Record<string, string>>;
  /** The keys whose text is the designer's own, and no keyword. */
  freeText: readonly string[];
  field(path: FieldPath): string;
  /** A value that is in no list, with the ID of its rule. */
  number(path: FieldPath): { name: string; rule?: string };
  keyword(keyword: string | number): string;
  item(pack: P, item: ListItem): string;
  /** The list that a field of an item points into, if it holds an ID. */
  link(path: FieldPath): string | undefined;
  /** A group in words, if its fields make sense only together. It then changes and is reverted as one value. */
  whole?(group: Group): string | undefined;
}

type Table<V = string> = Readonly<Record<string, V>>;

/** A game's names as tables, by the last key of a path. What is in none is called by its own spelling. */
interface NameTables extends Pick<PackNames, 'nouns' | 'freeText'> {
  fields: Table;
  keywords: Table;
  links: Table;
  /** Each name and rule, by the last two keys. */
  numbers: Table<readonly [string, string]>;
}

export const plainNames = ({ fields, keywords, links, numbers, ...lists }: NameTables): PackNames => ({
  ...lists,
  field: (path) => fields[String(path.at(-1))] ?? spaced(String(path.at(-1))),
  number(path) {
    const [name, rule] = numbers[path.slice(-2).join('.')] ?? [spaced(String(path.at(-1)))];
    return { name, rule };
  },
  keyword: (keyword) => (typeof keyword === 'number' ? numeral(keyword) : (keywords[keyword] ?? spaced(keyword))),
  item: (_, { id, name = id }) => name,
  link: (path) => links[String(path.at(-1))],
});

/** A value in words. `path` leads to it from its item, or from the pack. */
export function valueText(names: PackNames, pack: BasePack, path: FieldPath, value: unknown): string {
  if (typeof value === 'number') return numeral(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) {
    const each = value.map((keyword: string) => valueText(names, pack, path, keyword));
    return each.sort().join(', ') || 'none';
  }
  if (isGroup(value)) {
    const field = (key: string): string => `${names.field([key])} ${valueText(names, pack, [key], value[key])}`;
    return names.whole?.(value) ?? Object.keys(value).map(field).join(', ');
  }
  if (typeof value !== 'string') return 'none';
  if (names.freeText.includes(String(path.at(-1))) || readDiceSum(value)) return value;
  const list = names.link(path);
  if (!list) return names.keyword(value);
  const linked = itemsIn(pack, list).find(({ id }) => id === value);
  return linked ? names.item(pack, linked) : `missing ${names.nouns[list] ?? list}`;
}
