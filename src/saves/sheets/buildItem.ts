import { z } from 'zod';
import { type ListItem, valueAt } from '../packs/values';
import { formsOf, type Group, partOf } from '../schemaParts';
import { oneOf } from './cells';
import { type CellValue, type SheetColumn, columnsOf, type PackSheets } from './columns';

export type RowValues = Map<SheetColumn, CellValue>;

interface BuiltItem {
  /** Absent if the values make no item. */
  item?: ListItem;
  faults: { column: SheetColumn; message: string }[];
}

/** A group of columns exists as soon as one of its cells is filled. */
function nested(values: RowValues): Group {
  const item: Group = {};
  for (const [{ path }, value] of values) {
    if (value === undefined) continue;
    const keys = path.split('.');
    const group = keys.slice(0, -1).reduce((within, key) => (within[key] ??= {}) as Group, item);
    group[keys.at(-1) ?? path] = value;
  }
  return item;
}

function complaint(issue: z.core.$ZodIssue, column: SheetColumn, value: CellValue): string {
  if (value === undefined) return 'It needs a value.';
  if (column.holds === 'words') return column.misfit;
  if (issue.code === 'invalid_value') return `It must be ${oneOf(issue.values.map(String))}, not ${String(value)}.`;
  if (issue.code === 'too_small') return `It must be at least ${issue.minimum}, not ${String(value)}.`;
  if (issue.code !== 'too_big') return `${issue.message.replace(/^must/, 'It must')}.`;
  if (column.holds === 'links') return `It may list at most ${issue.maximum}.`;
  if (column.holds === 'text') return `It may have at most ${issue.maximum} characters.`;
  const serial = typeof value === 'number' && value > 30_000 && value < 60_000;
  return `It must be at most ${issue.maximum}, not ${String(value)}${serial ? ', which may be a date as a number' : ''}.`;
}

/** The column whose keyword decides whether another applies: the `kind` of the innermost group that has one, or the item's own. */
const deciderOf = (
  schema: z.ZodType,
  columns: readonly SheetColumn[],
  { path }: SheetColumn,
): SheetColumn | undefined =>
  columns
    .filter((column) => /(^|\.)kind$/.test(column.path) && path.startsWith(column.path.slice(0, -'kind'.length)))
    .sort((a, b) => b.path.length - a.path.length)[0] ??
  columns.find((column) => schema instanceof z.ZodDiscriminatedUnion && column.path === schema.def.discriminator);

/** Whether the item's own form of the schema has a place for a column. One of an unknown form may have any. */
function applies(schema: z.core.$ZodType, item: unknown, [key, ...rest]: string[]): boolean {
  const forms = formsOf(schema, item);
  if (key === undefined || forms.length > 1) return true;
  const field = partOf(forms, key);
  return field !== undefined && applies(field, valueAt(item, [key]), rest);
}

/** Makes an item of a row's values by the pack's own schema. `typed` are the columns that the sheet itself gave. */
export function buildItem(
  sheets: PackSheets,
  sheet: string,
  values: RowValues,
  typed: readonly (SheetColumn | undefined)[],
): BuiltItem {
  const schema = (sheets.schema.shape[sheet] as z.ZodArray<z.ZodType<ListItem>>).element;
  const columns = columnsOf(sheets, sheet);
  const fields = nested(values);
  const { data, error } = schema.safeParse(fields);
  const faults = columns.flatMap((column) => {
    const value = values.get(column);
    if (!applies(schema, fields, column.path.split('.'))) {
      const decider = deciderOf(schema, columns, column);
      const isEmpty = !value || (Array.isArray(value) && value.length === 0);
      if (isEmpty || decider?.holds !== 'word' || !typed.includes(column)) return [];
      const kind = decider.words[String(values.get(decider))] ?? '';
      return { column, message: `It has no use when the ${decider.header} is ${kind}. Empty it.` };
    }
    // A missing group is told at its first column.
    const issue = error?.issues.find(({ path }) => {
      const at = path.filter((key) => typeof key === 'string').join('.');
      return column === columns.find((each) => `${each.path}.`.startsWith(`${at}.`));
    });
    return issue ? { column, message: complaint(issue, column, value) } : [];
  });
  return { item: data, faults };
}
