import type { z } from 'zod';
import { packSchema } from '../../engine/ironsprue/pack/pack';
import { oneOf } from './cells';
import { type Column, COLUMNS, type Sheet, spelled, type Value, valueAt } from './columns';

export type Values = Map<Column, Value>;

export interface Shaped {
  /** Absent if the values make no item. */
  item?: { id: string };
  faults: { column: Column; message: string }[];
}

type Fields = Record<string, unknown>;

/** A group of columns, such as an Overdrive's, exists as soon as one of its cells is filled. */
function nested(values: Values): Fields {
  const item: Fields = {};
  for (const [{ path }, value] of values) {
    if (value === undefined) continue;
    const keys = path.split('.');
    const group = keys.slice(0, -1).reduce((within, key) => (within[key] ??= {}) as Fields, item);
    group[keys.at(-1) ?? path] = value;
  }
  return item;
}

function complaint(issue: z.core.$ZodIssue, { holds }: Column, value: Value): string {
  if (value === undefined) return 'It needs a value.';
  if (holds === 'words')
    return 'These do not suit its Kind. A shield has Guard alone, and a melee weapon Heavy or none.';
  if (issue.code === 'invalid_value') return `It must be ${oneOf(issue.values.map(String))}, not ${String(value)}.`;
  if (issue.code === 'too_small') return `It must be at least ${issue.minimum}, not ${String(value)}.`;
  if (issue.code !== 'too_big') return `${issue.message}.`;
  if (holds === 'text') return `It may have at most ${issue.maximum} characters.`;
  const serial = typeof value === 'number' && value > 30_000 && value < 60_000;
  return `It must be at most ${issue.maximum}, not ${String(value)}${serial ? ', which may be a date as a number' : ''}.`;
}

/** The column whose keyword decides which of its neighbours apply: Kind, Trigger or Effect. */
function deciderOf(sheet: Sheet, { path }: Column): Column | undefined {
  const kind = /\.(when|effect)\./.test(path) ? path.replace(/\w+$/, 'kind') : 'kind';
  return COLUMNS[sheet].find((column) => column.path === kind);
}

const formsOf = (schema: z.ZodType): readonly z.ZodType[] =>
  (schema as Partial<z.ZodUnion<z.ZodType[]>>).options ?? [schema];

/** Whether the item's own form of the schema has a place for a column. One of an unknown form may have any. */
function applies(schema: z.ZodType, item: unknown, [key, ...rest]: string[]): boolean {
  if (key === undefined) return true;
  const forms = formsOf(schema.type === 'optional' ? (schema as z.ZodOptional<z.ZodType>).unwrap() : schema);
  const shapes = forms.map((form) => (form as z.ZodObject<Record<string, z.ZodType>>).shape);
  const shape = shapes.find(({ kind }) => shapes.length === 1 || kind?.safeParse(valueAt(item, 'kind')).success);
  const field = shape?.[key];
  return !shape || (field !== undefined && applies(field, valueAt(item, key), rest));
}

/** Makes an item of a row's values by the pack's own schema. `typed` are the columns that the sheet itself gave. */
export function shaped(sheet: Sheet, values: Values, typed: readonly (Column | undefined)[]): Shaped {
  const schema: z.ZodType<{ id: string }> = packSchema.shape[sheet].element;
  const fields = nested(values);
  const { data, error } = schema.safeParse(fields);
  const faults = COLUMNS[sheet].flatMap((column) => {
    const value = values.get(column);
    if (!applies(schema, fields, column.path.split('.'))) {
      const decider = deciderOf(sheet, column);
      if (!value || !decider || !typed.includes(column)) return [];
      const message = `It has no use when the ${decider.header} is ${spelled(String(values.get(decider)))}. Empty it.`;
      return { column, message };
    }
    // A missing group is told at its first column.
    const issue = error?.issues.find(({ path }) => {
      const at = path.filter((key) => typeof key === 'string').join('.');
      return column === COLUMNS[sheet].find((each) => `${each.path}.`.startsWith(`${at}.`));
    });
    return issue ? { column, message: complaint(issue, column, value) } : [];
  });
  return { item: data, faults };
}
