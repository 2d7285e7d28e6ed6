import type { PackChange } from '../../saves/packs/changes';
import type { PackFormat } from '../../saves/packs/format';
import { type BasePack, type FieldPath, itemsIn, type ListItem, valueAt } from '../../saves/packs/values';

/** One table of the workshop's catalogue. Every field of an item that is not a column is in its details. */
export interface CatalogueTable {
  title: string;
  noun: string;
  list: string;
  /** For a list that has a table for each kind, since their fields differ. */
  kind?: string;
  columns: string[];
  /** A sentence under it. */
  note?: string;
}

/** An item, and its place in the pack's list. */
export interface CatalogueRow {
  table: CatalogueTable;
  item: ListItem;
  place: number;
}

export const rowsOf = (pack: BasePack, table: CatalogueTable): CatalogueRow[] =>
  itemsIn(pack, table.list).flatMap((item, place) =>
    !table.kind || valueAt(item, ['kind']) === table.kind ? { table, item, place } : [],
  );

/** Something wrong with a pack. Its `key` stays the same while it only grows or shrinks. */
export interface PackTrouble {
  key: string;
  message: string;
}

/** All that the workshop needs to know of a game's pack. */
export interface PackDescription<P extends BasePack = BasePack> extends PackFormat<P> {
  /** Each tab, with the keys of the pack that it edits. A table is shown on the tab that has its list. */
  tabs: Readonly<Record<string, readonly string[]>>;
  /** The tab where spreadsheets arrive. */
  sheetsTab: string;
  /** The tab that opens at first, if not that of the first table. */
  firstTab?: string;
  /** The Lab cannot sweep this game's numbers. */
  noSweeps?: boolean;
  tables: readonly [CatalogueTable, ...CatalogueTable[]];
  /** By its key, what a group of an item starts as, if the designer may add and remove it. */
  optionalGroups?: Readonly<Record<string, object>>;

  /** Whether a field is left out of an item's row and details. An ID always is. */
  isHidden?(pack: P, path: FieldPath): boolean;
  /** Whether the field at `path` may name this item of the list that it points into. */
  canLink?(pack: P, path: FieldPath, item: ListItem): boolean;
  /** What the field at `path` may name, if that is not simply one of the pack's lists. */
  choices?(pack: P, path: FieldPath): readonly ListItem[] | undefined;
  /** What stands while an optional field is empty. */
  placeholder?(pack: P, path: FieldPath): string;
  /** What choosing nothing is called, if not "None". */
  noneLabel?(path: FieldPath): string | undefined;
  /** A sentence under the fields of a group. */
  groupNote?(group: object): string;

  /** These make whatever else must change along with an edit. */
  afterSet?(draft: P, path: FieldPath, value: unknown): void;
  afterCopy?(copy: ListItem, original: ListItem, list: string): void;
  afterDelete?(draft: P, list: string, gone: ListItem): void;

  /** What a revert must not bring about. By default, the faults. */
  troubles?(pack: P): PackTrouble[];
  /** Whether reverting a change always takes back another too. */
  revertsWith?(change: PackChange, other: PackChange): boolean;
}

/** The tab where a key of the pack is edited. */
export const tabWith = ({ tabs }: PackDescription, key: unknown): string | undefined =>
  Object.keys(tabs).find((tab) => tabs[tab]?.includes(String(key)));
