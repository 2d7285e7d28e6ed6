export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const hexes = (count: number): string => counted(count, 'hex', 'hexes');

/** With a true minus sign. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
export const numeral = (value: number): string => String(value).replace('-', '−');

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** The first items, and then how many were left off. */
export const firstFew = (items: readonly string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items];

/** Never rounds a possible thing to 0% or an uncertain one to 100%. A `rough` chance was sampled. */
export function percent(chance: number, rough = false): string {
  const tiny = 1e-9;
  if (chance > tiny && chance < 0.005) return '<1%';
  if (chance < 1 - tiny && chance >= 0.995) return '>99%';
  return `${rough ? '≈' : ''}${Math.round(chance * 100)}%`;
}

/** Minutes and seconds, such as 12:05. */
export function clock(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const SMALL_NUMBERS = 'none one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const inWords = (count: number): string => SMALL_NUMBERS[count] ?? String(count);

/** A name, and the rule that explains it. */
export interface Label {
  label: string;
  rule: string;
}

/** A name as the start of a file's name, in letters, digits and hyphens. */
export const fileStem = (name: string): string =>
  name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'ironsprue';
