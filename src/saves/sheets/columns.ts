import type { z } from 'zod';
import { type BasePack, type ListItem, spaced, valueAt } from '../packs/values';

/** The sheets of a game's pack. Each holds one of its lists, with an item in a row, and goes by that list's key. */
export interface PackSheets {
  schema: z.ZodObject<Record<string, z.ZodType>>;
  /** Each sheet's columns, `ID` first. Designers keep these sheets, so a header may be added but never renamed. */
  columns: Readonly<Record<string, readonly SheetColumn[]>>;
  /** A header for messages to give as an example. */
  sampleHeader: string;
  /** For a pack that does not keep every sheet's rows as a plain list. `schema` is then that of the lists. */
  nesting?: Nesting;
}

/** A row that cannot go back into the pack, and why. */
export interface StrayRow {
  sheet: string;
  id: string;
  message: string;
}

export interface Nesting<P extends BasePack = BasePack> {
  /** The pack with a list for each sheet. */
  flatten(pack: P): BasePack;
  /** The pack that comes of those lists once they are edited. */
  nest(base: P, edited: BasePack): { pack: P; strays: StrayRow[] };
}

export const flattened = ({ nesting }: PackSheets, pack: BasePack): BasePack => nesting?.flatten(pack) ?? pack;

/** Each keyword as a designer reads it. Either may be typed. */
export type Spellings = Readonly<Record<string, string>>;

type Content =
  /** A `large` number may run to thousands, so that `1.000` has two readings. */
  | { holds: 'text' | 'number' | 'large' | 'flag' }
  /** A `setting` is a number, dice or a flag: whichever the pack has in that place. `flat` dice may be a plain number. */
  | { holds: 'dice' | 'setting'; flat?: true }
  | { holds: 'word'; words: Spellings }
  /** `misfit` is said of known words that the schema refuses together. */
  | { holds: 'words'; words: Spellings; misfit: string }
  /** The ID of something in that list, or of one of the `others`, which the pack need not have. */
  | { holds: 'link'; list: string; others?: readonly ListItem[] }
  /** Any number of them, with commas between. */
  | { holds: 'links'; list: string; others?: never };

/** `path` leads from an item to the cell's value, like `attack.range`. */
export type SheetColumn = Content & { header: string; path: string };

export type CellValue = string | number | boolean | string[] | undefined;

export const sheetsIn = ({ columns }: PackSheets): string[] => Object.keys(columns);
export const columnsOf = ({ columns }: PackSheets, sheet: string): readonly SheetColumn[] => columns[sheet] ?? [];

export const cellValue = (item: unknown, path: string): CellValue => valueAt(item, path.split('.')) as CellValue;

/** What is left of a header or a keyword when its case, spaces and punctuation are set aside. */
export const gist = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace('armour', 'armor')
    .replace('defense', 'defence');

const plain =
  (holds: 'text' | 'number' | 'large' | 'dice' | 'flag') =>
  (path: string, header = spaced(path)): SheetColumn => ({ holds, path, header });

export const text = plain('text');
export const number = plain('number');
export const large = plain('large');
export const dice = plain('dice');
export const flag = plain('flag');

export function link(path: string, list: string, others?: readonly ListItem[]): SheetColumn {
  return { holds: 'link', path, header: spaced(path), list, others };
}

export const numbers = (...paths: string[]): SheetColumn[] => paths.map((path) => number(path));

export function links(path: string, list = path): SheetColumn {
  return { holds: 'links', path, header: spaced(path), list };
}

/** Makes the columns of keywords that are spelt as a game's workshop has them. */
export const keywordsBy =
  (spell: (keyword: string) => string) =>
  (path: string, keywords: readonly string[], header?: string): SheetColumn =>
    word(path, Object.fromEntries(keywords.map((keyword) => [keyword, spell(keyword)])), header);

export function word(path: string, words: Spellings, header = spaced(path)): SheetColumn {
  return { holds: 'word', path, header, words };
}

/** Every keyword that any form of a union allows in one field. */
export const wordsIn = ({ options }: { options: readonly z.ZodObject[] }, field: string): string[] =>
  options.flatMap(({ shape }) => [...((shape[field] as z.ZodType | undefined)?._zod.values ?? [])].map(String));

export const ID = text('id', 'ID');
/** No field of the pack: a mark in it takes the row's item out. */
export const REMOVE = flag('remove');
