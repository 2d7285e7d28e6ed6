import { distance } from 'fastest-levenshtein';
import type { z } from 'zod';
import { BadFile, faulty, type KeyPath, placeOf, shortened } from './badFile';
import { formsOf, type Group, isGroup, keysIn, keysOf, partOf } from './schemaParts';
import { firstFew } from './words';

const MOST_UNKNOWN = 50_000;
/** Several times the lists and groups of the largest pack that its schema allows. */
const MOST_SEARCHED = 100_000;
const MOST_NAMED = 10;

/** A key without its case, accents and separators. */
export const gistOf = (key: string): string =>
  key
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const sorted = (word: string): string => word.split('').sort().join('');

/** How many slips of the hand lie between two words. Two letters that changed places are one. */
function slipsBetween(typed: string, known: string): number {
  const slips = distance(typed, known);
  return slips === 2 && sorted(typed) === sorted(known) ? 1 : slips;
}

/**
 * Short words lie close to each other by chance, so they are allowed fewer slips. Beside the known key itself, a word
 * that is short or begins differently is more likely another word, as `height` is beside `weight`.
 */
function slipsAllowed(typed: string, known: string, isBeside: boolean): number {
  if (known.length < 3 || (isBeside && (known.length < 5 || typed[0] !== known[0]))) return 0;
  return known.length < 7 ? 1 : 2;
}

/** The known key that an unknown key of `group` is a near miss of, if any. */
export function likelyKey(key: string, knownKeys: readonly string[], group: Group): string | undefined {
  const typed = gistOf(shortened(key));
  const near = knownKeys.flatMap((name) => {
    const known = name.toLowerCase();
    const allowed = slipsAllowed(typed, known, Object.hasOwn(group, name));
    const slips = Math.abs(typed.length - known.length) > allowed ? Infinity : slipsBetween(typed, known);
    return slips <= allowed ? [{ name, slips }] : [];
  });
  return near.sort((one, other) => one.slips - other.slips)[0]?.name;
}

export const nearMiss = (path: KeyPath, likely: string): string =>
  `At ${placeOf(path)}: there is no such key. Did you mean "${likely}"?`;

/** The keys that a schema would drop: the near misses of a key that belongs there, and the places of the rest. */
export function unknownKeys(
  schema: z.ZodType,
  document: unknown,
  what: string,
): { ignored: string[]; misses: [path: KeyPath, likely: string][] } {
  const [ignored, misses]: [string[], [KeyPath, string][]] = [[], []];
  let searched = 0;
  const search = (within: z.core.$ZodType, value: object, path: KeyPath): void => {
    if (++searched > MOST_SEARCHED) throw new BadFile(`At ${placeOf(path)}: this is far more than a ${what} may hold.`);
    const forms = formsOf(within, value);
    const known = isGroup(value) ? keysOf(forms) : null;
    for (const key of keysIn(value)) {
      const held = (value as Group)[key];
      if (known && typeof key === 'string' && !known.includes(key)) {
        const likely = likelyKey(key, known, value as Group);
        if (likely) misses.push([[...path, key], likely]);
        else ignored.push(placeOf([...path, key]));
        if (ignored.length + misses.length > MOST_UNKNOWN)
          throw new BadFile(`This ${what} holds more than ${MOST_UNKNOWN.toLocaleString('en')} unknown keys.`);
      } else if (typeof held === 'object' && held !== null) {
        const part = partOf(forms, key);
        if (part) search(part, held, [...path, key]);
      }
    }
  };
  if (isGroup(document)) search(schema, document, []);
  return { ignored, misses };
}

/** Throws `BadFile` if any is a near miss, since the file would then play otherwise than its author meant. */
export function ignoredKeys(schema: z.ZodType, document: unknown, what: string): string[] {
  const { ignored, misses } = unknownKeys(schema, document, what);
  if (misses.length > 0)
    throw faulty(
      what,
      misses.map((miss) => nearMiss(...miss)),
    );
  return ignored;
}

/** Names ignored keys in a sentence. One that is repeated down a list is named once, so that it hides no other. */
export function ignoredText(places: readonly string[]): string {
  const alike = new Map<string, { first: string; more: number }>();
  for (const place of places) {
    const pattern = place.replace(/\[\d+\]/g, '[]');
    const met = alike.get(pattern);
    if (met) met.more++;
    else alike.set(pattern, { first: place, more: 0 });
  }
  const named = [...alike.values()].map(({ first, more }) => (more > 0 ? `${first} (and ${more} like it)` : first));
  return `Ignored ${places.length === 1 ? 'an unknown key' : 'unknown keys'}: ${firstFew(named, MOST_NAMED).join(', ')}.`;
}
