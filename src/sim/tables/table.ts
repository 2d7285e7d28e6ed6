import { sum } from '../../engine/core/sum';
import { percent } from '../../saves/words';

/** Null where there is nothing to work a figure out from. */
export type ReportCell = string | number | null;

/** `games` is how many games the row's figures rest on. */
export interface ReportRow extends Record<string, ReportCell> {
  name: string;
  games: number;
}

export interface ReportColumn {
  key: string;
  label: string;
  /** A share is a fraction of 1. With no unit, a number is a count. */
  unit?: 'share' | 'decimal';
  /** For the column that is drawn as bars, the value of a full one. */
  full?: number;
}

/** One part of the report, in the shape that the screen, the terminal, CSV and JSON all draw on. */
export interface ReportTable {
  /** Its name in JSON and CSV. */
  id: string;
  title: string;
  /** The answer in a sentence, or what the figures mean. */
  lead: string;
  columns: ReportColumn[];
  rows: ReportRow[];
}

export const GAMES: ReportColumn = { key: 'games', label: 'Games' };

export const rounded = (value: number, places = 1): number => Number(value.toFixed(places));
export const shareOf = (part: number, whole: number): number | null => (whole === 0 ? null : rounded(part / whole, 4));
export const mean = (values: readonly number[]): number | null =>
  values.length === 0 ? null : rounded(sum(values) / values.length);

export function median(values: readonly number[]): number | null {
  const middle = (values.length - 1) / 2;
  return mean(values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1));
}

export const howMany = <T>(items: readonly T[], holds: (item: T) => boolean): number => items.filter(holds).length;

export function grouped<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export const mostPlayedFirst = (a: ReportRow, b: ReportRow): number =>
  b.games - a.games || a.name.localeCompare(b.name);

export function cellText(row: ReportRow, { key, unit }: ReportColumn): string {
  const cell = row[key] ?? null;
  if (typeof cell !== 'number') return cell ?? '–';
  if (unit === 'decimal') return cell.toFixed(1).replace('-', '−');
  return unit === 'share' ? percent(cell) : String(cell);
}
