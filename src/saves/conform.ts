import { z } from 'zod';
import { faulty, type KeyPath, placeOf } from './badFile';
import { plainWords } from './plainWords';
import { elementOf, formsOf, type Group, keysIn, partOf } from './schemaParts';

/** zod gathers every fault before it tells any, which for more values than this could take seconds. */
const MOST_AT_ONCE = 30_000;

/** How much of an allowance is left after counting the values in a document. It stops once that runs out. */
function leftAfter(value: unknown, allowance: number): number {
  let left = allowance - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const each of Array.isArray(value) ? value : Object.values(value)) {
    left = leftAfter(each, left);
    if (left < 0) break;
  }
  return left;
}

export const isLarge = (value: unknown): boolean => leftAfter(value, MOST_AT_ONCE) < 0;

/** A value of the wrong type is measured too, as if it were of the right one. Only its type is worth telling. */
export function withoutEchoes(issues: readonly z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  const mistyped = new Set(issues.filter(({ code }) => code === 'invalid_type').map(({ path }) => path.join()));
  return issues.filter(({ code, path }) => code === 'invalid_type' || !mistyped.has(path.join()));
}

function parsed<T>(schema: z.core.$ZodType<T>, value: unknown, place: KeyPath, what: string): T {
  const result = z.safeParse(schema, value, { error: plainWords });
  if (result.success) return result.data;
  throw faulty(
    what,
    withoutEchoes(result.error.issues).map(({ path, message }) => `At ${placeOf([...place, ...path])}: ${message}.`),
  );
}

/** Tries a large value a part at a time, to refuse it at the first part that is at fault. */
function tryParts(schema: z.core.$ZodType, value: unknown, place: KeyPath, what: string): void {
  const forms = formsOf(schema, value);
  const element = Array.isArray(value) ? elementOf(forms) : undefined;
  for (const key of keysIn(value)) {
    const [part, held] = [element ?? partOf(forms, key), (value as Group)[key]];
    if (!part) continue;
    if (isLarge(held)) tryParts(part, held, [...place, key], what);
    else if (!z.validate(part, held)) parsed(part, held, [...place, key], what);
  }
}

/** The document as its schema reads it. Throws `BadFile` with the place of each fault. `what` is its kind, in words. */
export function conform<T>(schema: z.ZodType<T>, document: unknown, what: string): T {
  if (isLarge(document)) tryParts(schema, document, [], what);
  return parsed(schema, document, [], what);
}
