import { memo } from '../engine/core/memo';
import { sum } from '../engine/core/sum';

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
  for (const item of items) memo(groups, keyOf(item), (): T[] => []).push(item);
  return groups;
}

export const recordOf = <K extends string, V>(keys: readonly K[], valueAt: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<K, V>;

/** The first of those that measure most, if any measures above 0. */
export function most<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  return items.filter((item) => measure(item) > 0).sort((a, b) => measure(b) - measure(a))[0];
}

export const totalOf = <K extends string>(items: readonly Record<K, number>[], key: K): number =>
  sum(items.map((item) => item[key]));

export const per = (amount: number, of: number): number | null => (of === 0 ? null : rounded(amount / of));
