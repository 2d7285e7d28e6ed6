import type { Path } from './termFaults';

/** Every text of an operation, or of a part of one, with its place. */
export function* textsIn(value: unknown, at: Path = []): Generator<{ text: string; at: Path }> {
  if (typeof value === 'string') yield { text: value, at };
  else if (typeof value === 'object' && value !== null)
    for (const [key, each] of Array.isArray(value) ? value.entries() : Object.entries(value))
      yield* textsIn(each, [...at, key]);
}

/** By the key that holds one or a list of them, what an ID is the ID of. */
const REFERENCES = {
  start: 'place',
  next: 'place',
  to: 'place',
  battle: 'battle',
  mission: 'mission',
  character: 'characters',
  map: 'maps',
  mech: 'mechs',
  enemies: 'mechs',
  add: 'mechs',
  remove: 'mechs',
  allies: 'mechs',
  triggers: 'triggers',
  background: 'backgrounds',
  backgrounds: 'backgrounds',
  hindered: 'backgrounds',
  kit: 'kit',
  reserve: 'reserves',
  reserves: 'reserves',
  sparedBy: 'reserves',
  spends: 'reserves',
  drawing: 'drawing',
  mark: 'mark',
} as const;
export type Reference = (typeof REFERENCES)[keyof typeof REFERENCES];

/** The last key of a path that is not a place in a list. */
export const keyOf = (at: Readonly<Path>): string => at.findLast((key) => typeof key === 'string') ?? '';

/** What the text at a place refers to, if it is an ID and no words. */
export const referenceAt = (at: Readonly<Path>): Reference | undefined =>
  (REFERENCES as Partial<Record<string, Reference>>)[keyOf(at)];
