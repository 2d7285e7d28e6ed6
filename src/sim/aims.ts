import { decimal, percentage, type Subject } from './standings';

/** One measure of a balanced pack. */
export interface BalanceAim extends Subject {
  /** The range wanted, in words. */
  aim: string;
  /** The figure, or the lowest and highest of several, in words. */
  found: string;
  /** Null with nothing to judge by. It goes by the figure alone, whatever its interval. */
  met: boolean | null;
  /** Of several figures, those that miss. */
  outside: string[];
}

type Figures = number | null | { name: string; value: number | null }[];
type Goal = [aim: string, holds: (value: number) => boolean, show: (value: number) => string];

export const shareIn = (low: number, high: number): Goal => [
  `${low}–${high}%`,
  (value) => value >= low / 100 && value <= high / 100,
  percentage,
];
export const shareUnder = (most: number): Goal => [`under ${most}%`, (value) => value < most / 100, percentage];
export const shareAtMost = (most: number): Goal => [`at most ${most}%`, (value) => value <= most / 100, percentage];
export const shareAtLeast = (least: number): Goal => [
  `at least ${least}%`,
  (value) => value >= least / 100,
  percentage,
];
export const atLeast = (least: number): Goal => [`at least ${least}`, (value) => value >= least, decimal];

export function judged(id: string, name: string, figures: Figures, [aim, holds, show]: Goal): BalanceAim {
  const several = Array.isArray(figures);
  const known = (several ? figures : [{ name, value: figures }]).flatMap(({ name, value }) =>
    value === null ? [] : [{ name, value }],
  );
  if (known.length === 0) return { id, name, aim, found: '–', met: null, outside: [] };
  const values = known.map(({ value }) => value);
  const missing = known.filter(({ value }) => !holds(value));
  const found = [...new Set([Math.min(...values), Math.max(...values)].map(show))].join(' to ');
  const outside = several ? missing.map((each) => `${each.name} ${show(each.value)}`) : [];
  return { id, name, aim, found, met: missing.length === 0, outside };
}

export const winRates = (rows: readonly { name: string; winRate: number | null }[]): Figures =>
  rows.map(({ name, winRate }) => ({ name, value: winRate }));
