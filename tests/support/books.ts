import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BookEntry } from '../../src/ui/rulebook/books';

export type Leaf = [path: string, value: string | number];

export function leavesOf(value: unknown, path: string): Leaf[] {
  if (typeof value === 'string' || typeof value === 'number') return [[path, value]];
  return Object.entries(value as object).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`));
}

/** A copy of a pack, with other values at some paths. */
export function withLeaves<P>(original: P, leaves: Leaf[]): P {
  const pack = structuredClone(original);
  for (const [path, value] of leaves) {
    const keys = path.split('.');
    const holder = keys.slice(0, -1).reduce<unknown>((at, key) => (at as Record<string, unknown>)[key], pack);
    Object.assign(holder as object, { [keys.at(-1) ?? '']: value });
  }
  return pack;
}

export const textOf = (entries: readonly BookEntry[]): string =>
  entries.map(({ title, text }) => `${title} ${text}`).join('\n');

/** The rule IDs that a game's source quotes, such as `'T13'`. */
export const rulesCitedIn = (game: string, letter: string) =>
  [`src/engine/${game}`, `src/games/${game}`].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap(
        (file) =>
          readFileSync(join(folder, file), 'utf8').match(new RegExp(`(?<=['"])${letter}\\d+(?=['"])`, 'g')) ?? [],
      ),
  );
