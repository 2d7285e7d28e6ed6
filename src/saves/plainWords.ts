import type { z } from 'zod';

const TYPES: Partial<Record<string, string>> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a group of fields in { }',
  record: 'a group of fields in { }',
};

const UNITS: Partial<Record<string, string>> = { string: 'character', array: 'item' };
const MOST_QUOTED = 30;

function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'a group of fields';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > MOST_QUOTED ? `${value.slice(0, MOST_QUOTED)}…` : value);
}

const oneOf = (values: readonly unknown[]): string =>
  `${values.length > 1 ? 'one of ' : ''}${values.map(quoted).join(', ')}`;

type LimitIssue = Extract<z.core.$ZodRawIssue, { code: 'too_big' | 'too_small' }>;

function pastLimit(issue: LimitIssue, limit: number | bigint, inclusive: string, exclusive: string): string {
  const { origin, input } = issue;
  const relation = issue.exact ? 'exactly' : issue.inclusive ? inclusive : exclusive;
  const unit = UNITS[origin];
  if (!unit) return `must be ${relation} ${limit}, not ${quoted(input)}`;
  return `must have ${relation} ${limit} ${unit}${limit === 1 ? '' : 's'}, not ${(input as ArrayLike<unknown>).length}`;
}

/** What is wrong with a value, for someone who edited the file by hand. A schema's own message comes before these. */
export function plainWords(issue: z.core.$ZodRawIssue): string {
  const { input } = issue;
  if (input === undefined) return 'it is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES[issue.expected] ?? issue.expected}, not ${quoted(input)}`;
    case 'invalid_value':
      return `must be ${oneOf(issue.values)}, not ${quoted(input)}`;
    case 'too_big':
      return pastLimit(issue, issue.maximum, 'at most', 'less than');
    case 'too_small':
      return pastLimit(issue, issue.minimum, 'at least', 'more than');
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}, not ${quoted(input)}`;
    case 'unrecognized_keys':
      return `there is no such field as ${quoted(issue.keys[0])}`;
    case 'invalid_key':
      return 'there is no such field';
    case 'invalid_union':
      return issue.discriminator ? `there is no such ${issue.discriminator}` : `${quoted(input)} cannot stand here`;
    default:
      return `${quoted(input)} cannot stand here`;
  }
}
