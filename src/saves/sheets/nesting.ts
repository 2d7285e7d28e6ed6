import { z } from 'zod';
import type { PackNames } from '../packs/names';
import { shapeAt } from '../packs/shapes';
import { type BasePack, type FieldPath, itemsIn, type ListItem, setValueAt, valueAt } from '../packs/values';
import type { StrayRow } from './columns';

/** A pack's options and tuning numbers as the rows of its `numbers` sheet. */
interface SettingRows {
  schema: z.ZodArray<z.ZodType<object>>;
  rowsOf: (pack: BasePack) => object[];
  strays: (rows: readonly object[]) => StrayRow[];
  /** Writes the rows into a pack that is its caller's own. */
  apply: (draft: object, rows: readonly object[]) => void;
}

const NO_SUCH_NUMBER = 'The pack has no number with this ID, and none can be added';

/** `groups` lead to the groups of values. A row's ID is the last two keys of its path. */
export function settingRows(
  packSchema: z.ZodType,
  standard: BasePack,
  names: Pick<PackNames, 'number'>,
  groups: readonly FieldPath[],
): SettingRows {
  const paths = groups.flatMap((group) =>
    Object.keys(valueAt(standard, group) as object).map((key) => [...group, key]),
  );
  const settings = new Map(paths.map((path) => [path.slice(-2).join('.'), path]));
  const [first, ...others] = Array.from(settings, ([id, path]) =>
    z.object({ id: z.literal(id), meaning: z.string().optional(), value: shapeAt(packSchema, standard, path).schema }),
  );
  const idOf = (row: object): string => String(valueAt(row, ['id']));
  return {
    schema: z.array(z.discriminatedUnion('id', [first ?? z.object({}), ...others], NO_SUCH_NUMBER)),
    rowsOf: (pack) =>
      Array.from(settings, ([id, path]) => ({ id, meaning: names.number(path).name, value: valueAt(pack, path) })),
    strays: (rows) =>
      [...settings.keys()].flatMap((id) =>
        rows.some((row) => idOf(row) === id) ? [] : { sheet: 'numbers', id, message: 'A number cannot be removed.' },
      ),
    apply(draft, rows) {
      for (const row of rows) setValueAt(draft, settings.get(idOf(row)) ?? [], valueAt(row, ['value']));
    },
  };
}

/** The ID of a row that belongs to another: that one's ID, and its own number there, which may follow a `mark`. */
export const childId = (sample: string, mark = ''): z.ZodString =>
  z
    .string()
    .regex(
      new RegExp(`./(${mark}-?)?[1-9]\\d{0,2}$`),
      `It must say where the row belongs and its number there, such as ${sample}`,
    );

export const without = <T extends object, K extends keyof T>(item: T, ...keys: K[]): Omit<T, K> =>
  Object.fromEntries(Object.entries(item).filter(([key]) => !keys.includes(key as K))) as Omit<T, K>;

export const numbered = <T>(parent: string, items: readonly T[], mark = ''): (T & { id: string })[] =>
  items.map((item, place) => ({ ...item, id: `${parent}/${mark}${place + 1}` }));

const parentOf = ({ id }: ListItem): string => id.slice(0, id.lastIndexOf('/'));
const numberOf = ({ id }: ListItem): number => Number(/\d+$/.exec(id)?.[0]);

export const childrenOf = <T extends ListItem>(parent: ListItem, rows: readonly T[]): T[] =>
  rows.filter((row) => parentOf(row) === parent.id).sort((a, b) => numberOf(a) - numberOf(b));

/** A sheet whose rows belong to those of another. `noun` is what one of the `parents` is called. */
interface Family {
  sheet: string;
  parents: string;
  noun: string;
  most: number;
}

/** The rows that belong to nothing, or are too many. What belonged to a row that is removed goes with it, and is no stray. */
export function* familyStrays(before: BasePack, lists: BasePack, families: readonly Family[]): Generator<StrayRow> {
  for (const { sheet, parents, noun, most } of families) {
    const known = new Set([...itemsIn(before, parents), ...itemsIn(lists, parents)].map(({ id }) => id));
    for (const row of itemsIn(lists, sheet)) {
      if (!known.has(parentOf(row))) yield { sheet, id: row.id, message: `There is no ${noun} "${parentOf(row)}".` };
    }
    for (const parent of itemsIn(lists, parents)) {
      const extra = childrenOf(parent, itemsIn(lists, sheet))[most];
      if (extra) yield { sheet, id: extra.id, message: `A ${noun} has at most ${most} ${sheet}.` };
    }
  }
}
