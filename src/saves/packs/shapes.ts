import { z } from 'zod';
import { numeral } from '../words';
import { type BasePack, type FieldPath, valueAt } from './values';

type Keyword = string | number;

const LONGEST_LINE = 300;

/** What a value of a pack may be, read off its schema so that a form can never drift from the format. */
export type FieldShape = { schema: z.ZodType; optional: boolean } & (
  | { kind: 'number'; least: number; most: number }
  /** `prose` is text of several sentences, and `links` is a list of IDs. */
  | { kind: 'text' | 'prose' | 'flag' | 'links' }
  | { kind: 'keyword' | 'tags'; keywords: Keyword[] }
  | { kind: 'group'; keys: string[] }
);

const bare = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodOptional || schema instanceof z.ZodNullable ? bare(schema.unwrap() as z.ZodType) : schema;

/** A value that an older pack leaves out is always there once the pack is read. */
const filled = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodDefault ? (schema.unwrap() as z.ZodType) : schema;

const fieldsOf = (schema: z.ZodType): Record<string, z.ZodType> => (schema instanceof z.ZodObject ? schema.shape : {});

const variantsOf = (schema: z.ZodType): readonly z.ZodType[] =>
  schema instanceof z.ZodDiscriminatedUnion ? (schema.options as readonly z.ZodType[]) : [];

function keywordsOf(schema: unknown): Keyword[] {
  if (schema instanceof z.ZodEnum) return schema.options;
  return schema instanceof z.ZodLiteral ? ([...schema.values] as Keyword[]) : [];
}

/** The key that tells a union's variants apart. */
const kindKeyOf = (schema: z.ZodType): string =>
  schema instanceof z.ZodDiscriminatedUnion ? schema.def.discriminator : '';

/** Of a union, the variant that a value is of. */
function variant(schema: z.ZodType, value: unknown): z.ZodType {
  const key = kindKeyOf(schema);
  if (!key && schema instanceof z.ZodUnion)
    return (schema.options as readonly z.ZodType[]).find((each) => z.validate(each, value)) ?? schema;
  return variantsOf(schema).find((each) => fieldsOf(each)[key]?.safeParse(valueAt(value, [key])).success) ?? schema;
}

function schemaAt(root: z.ZodType, pack: BasePack, path: FieldPath): z.ZodType {
  return path.reduce<z.ZodType>((outer, key, depth) => {
    const schema = bare(outer);
    const meant = variant(schema, valueAt(pack, path.slice(0, depth)));
    if (meant instanceof z.ZodArray) return meant.element as z.ZodType;
    if (meant instanceof z.ZodTuple) return meant.def.items[Number(key)] as z.ZodType;
    if (schema instanceof z.ZodRecord) return z.optional(schema.valueType);
    const kinds = variantsOf(schema).flatMap((each) => keywordsOf(fieldsOf(each)[key]));
    if (key === kindKeyOf(schema)) return z.literal(kinds);
    return filled(fieldsOf(meant)[key] ?? z.never());
  }, root);
}

export function shapeAt(root: z.ZodType, pack: BasePack, path: FieldPath): FieldShape {
  const whole = schemaAt(root, pack, path);
  const schema = variant(bare(whole), valueAt(pack, path));
  const base = { schema, optional: bare(whole) !== whole };
  if (schema instanceof z.ZodNumber)
    return { ...base, kind: 'number', least: schema.minValue ?? 0, most: schema.maxValue ?? 0 };
  if (schema instanceof z.ZodString)
    return { ...base, kind: (schema.maxLength ?? 0) > LONGEST_LINE ? 'prose' : 'text' };
  if (schema instanceof z.ZodBoolean) return { ...base, kind: 'flag' };
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodString) return { ...base, kind: 'links' };
  if (schema instanceof z.ZodArray) return { ...base, kind: 'tags', keywords: keywordsOf(schema.element) };
  const keywords = keywordsOf(schema);
  if (keywords.length > 0) return { ...base, kind: 'keyword', keywords };
  return { ...base, kind: 'group', keys: Object.keys(fieldsOf(schema)) };
}

/** Whether the item or the group that holds this path is of a kind that has such a field. */
export const hasField = (root: z.ZodType, pack: BasePack, path: FieldPath): boolean =>
  !(schemaAt(root, pack, path) instanceof z.ZodNever);

/** Whether the value at `path` decides which other fields its item or its group has. */
export const isKind = (root: z.ZodType, pack: BasePack, path: FieldPath): boolean =>
  kindKeyOf(bare(schemaAt(root, pack, path.slice(0, -1)))) === path.at(-1);

/**
 * The group at `path` as another kind. It keeps the fields that fit. The rest are those of a `sample` of that kind, or
 * else start at their first value.
 */
export function asKind(root: z.ZodType, pack: BasePack, path: FieldPath, kind: unknown, sample?: object): unknown {
  const union = bare(schemaAt(root, pack, path));
  const kept = { ...(valueAt(pack, path) as object), [kindKeyOf(union)]: kind };
  const fields = Object.entries(fieldsOf(variant(union, kept))).flatMap(([key, schema]) => {
    const wanted = valueAt(kept, [key]);
    const value = schema.safeParse(wanted).success ? wanted : (valueAt(sample, [key]) ?? keywordsOf(schema)[0] ?? 1);
    return value === undefined ? [] : [[key, value]];
  });
  return Object.fromEntries(fields);
}

/** What is typed into the field at `path`, as a value or as the reason that it cannot be one. */
export function readTyped(
  root: z.ZodType,
  pack: BasePack,
  path: FieldPath,
  typed: string,
): { value: unknown } | { error: string } {
  const shape = shapeAt(root, pack, path);
  const text = typed.trim();
  if (text === '' && shape.optional) return { value: undefined };
  const sum = text.replace(/[−–]/g, '-').replace(/\s/g, '').toLowerCase();
  if (shape.kind === 'number') {
    const value = /^[+-]? ?\d+$/.test(text.replace(/[−–]/, '-')) ? Number(sum) || 0 : NaN;
    if (shape.schema.safeParse(value).success) return { value };
    return { error: `Enter a whole number from ${numeral(shape.least)} to ${shape.most}.` };
  }
  const value = [text, sum].find((each) => shape.schema.safeParse(each).success);
  const issue = shape.schema.safeParse(text).error?.issues[0];
  if (!issue || (issue.code === 'custom' && value !== undefined)) return { value };
  if (issue.code === 'too_big') return { error: `Enter at most ${issue.maximum} letters.` };
  return { error: issue.code === 'too_small' ? 'This cannot be empty.' : `It ${issue.message}.` };
}
