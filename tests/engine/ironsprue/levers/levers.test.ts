import { expect, test } from 'vitest';
import { z } from 'zod';
import { packSchema } from '../../../../src/engine/ironsprue/pack/pack';
import { PACK } from '../../../support/pack';
import { TRIALS } from './trials';
import { responds, type Trial } from './twins';
import { setValueAt, valueAt } from '../../../../src/saves/packs/values';
import type { Path } from '../../../../src/saves/badFile';

function fieldsOf(schema: z.ZodType, path: Path): { path: Path; schema: z.ZodType }[] {
  if (schema instanceof z.ZodDefault && schema.unwrap() instanceof z.ZodObject)
    return fieldsOf(schema.unwrap() as z.ZodType, path);
  if (!(schema instanceof z.ZodObject)) return [{ path, schema }];
  return Object.entries(schema.shape).flatMap(([key, field]) => fieldsOf(field as z.ZodType, [...path, key]));
}

/** From the schema, so that a new number has no way round this test. */
const FIELDS = (['options', 'numbers'] as const).flatMap((group) => fieldsOf(packSchema.shape[group], [group]));

function otherValues(schema: z.ZodType, was: unknown): unknown[] {
  if (schema instanceof z.ZodEnum) return schema.options.filter((value) => value !== was);
  return [typeof was === 'number' ? was + 1 : `${String(was)}+1`];
}

const CHANGES = FIELDS.flatMap(({ path, schema }) => {
  const name = path.join('.');
  const [trial, instead] = [TRIALS[name]].flat() as [Trial?, number?];
  const was = valueAt(PACK, path);
  const values = instead === undefined ? otherValues(schema, was) : [instead];
  return trial ? values.map((value) => ({ name, was, value: schema.parse(value), path, trial })) : [];
});

test('every rule number and option has a trial', () => {
  expect(Object.keys(TRIALS).sort()).toEqual(FIELDS.map(({ path }) => path.join('.')).sort());
});

test.each(CHANGES)('play responds to $name, from $was to $value', ({ path, value, trial }) => {
  expect(responds(trial, (pack) => setValueAt(pack, path, value))).toBe(true);
});

test.each([
  ['numbers.activation.ventHeat', 'numbers.terrain.waterVent'],
  // The dearer step shows in an event and in the MP left, and nothing comes of it.
  ['numbers.terrain.slagDamage', 'numbers.terrain.cost.slag'],
])('the trial of %s is deaf to %s', (tried, changed) => {
  const path = changed.split('.');
  expect(responds(TRIALS[tried] as Trial, (pack) => setValueAt(pack, path, Number(valueAt(pack, path)) + 1))).toBe(
    false,
  );
});
