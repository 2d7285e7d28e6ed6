import { rounded } from '../../report/playtests/table';
import type { Edition } from './batch';
import type { Ratio } from './measures';

/** Standard errors to each side of a 95% interval. */
const Z = 1.959964;

/** With fewer pairs than this, their spread says too little to call any difference real. */
const FEWEST_PAIRS = 10;

export const MOMENTS = 14;

/** One pair's ratio under each pack, `a/m` and `b/n`, with the products that variances and covariances are sums of. */
export function moments([a, m]: Ratio = [0, 0], [b, n]: Ratio = [0, 0]): number[] {
  return [a, m, a * a, a * m, m * m, b, n, b * b, b * n, n * n, a * b, a * n, m * b, m * n];
}

export interface Estimate {
  count: number;
  of: number;
  /** Zero when `of` is. */
  value: number;
  /** Of `value`, taking pairs of games to be independent, and not games. */
  variance: number;
}

export function estimate(sums: readonly number[] = [], edition: Edition): Estimate {
  const [count = 0, of = 0, countSquares = 0, products = 0, ofSquares = 0] = sums.slice(5 * edition);
  if (of === 0) return { count, of, value: 0, variance: 0 };
  const value = count / of;
  return { count, of, value, variance: (countSquares - 2 * value * products + value * value * ofSquares) / (of * of) };
}

/** To four places, and null if there is nothing to work it out from. */
export const valueOf = ({ value, of }: Estimate): number | null => (of === 0 ? null : rounded(value, 4));

export interface Interval {
  low: number;
  high: number;
}

/** The 95% Wilson score interval of `count` in `of`. With no trials it runs from 0 to 1. */
export function wilson(count: number, of: number): Interval {
  const centre = (count + (Z * Z) / 2) / (of + Z * Z);
  const half = (Z * Math.sqrt((of === 0 ? 0 : (count * (of - count)) / of) + (Z * Z) / 4)) / (of + Z * Z);
  return { low: rounded(Math.max(0, centre - half), 4), high: rounded(Math.min(1, centre + half), 4) };
}

/** Wilson's interval, widened as far as the two games of a pair tend to agree, and never narrowed. */
export function intervalOf({ count, of, value, variance }: Estimate): Interval {
  const ifIndependent = (value * (1 - value)) / of;
  const effect = ifIndependent > 0 ? Math.max(1, variance / ifIndependent) : 1;
  return wilson(count / effect, of / effect);
}

/** How far a mean may be out, 19 times in 20. Null with too few pairs, or too few cases, to tell. */
export const marginOf = ({ variance, of }: Estimate, pairs: number): number | null =>
  Math.min(pairs, of / 2) < FEWEST_PAIRS
    ? null
    : rounded(Z * Math.sqrt((Math.max(0, variance) * pairs) / (pairs - 1)), 4);

export interface Difference extends Interval {
  /** The second pack's figure less the first's. */
  difference: number;
  /** Whether chance alone could well have given it. */
  noise: boolean;
}

/** Luck that the two packs shared cancels, through the covariance. Null if either has no figure. */
export function pairedDifference(sums: readonly number[] = [], pairs: number): Difference | null {
  const [first, second] = [estimate(sums, 0), estimate(sums, 1)];
  if (first.of === 0 || second.of === 0) return null;
  const [ab = 0, an = 0, mb = 0, mn = 0] = sums.slice(10);
  const [p, q] = [first.value, second.value];
  const covariance = (ab - q * an - p * mb + p * q * mn) / (first.of * second.of);
  const variance = (Math.max(0, first.variance + second.variance - 2 * covariance) * pairs) / Math.max(1, pairs - 1);
  // One count's worth is added, so that a handful of rare events that fell one way is not taken for an effect.
  const fewest = Math.min(first.of, second.of);
  const margin = Z * Math.sqrt(variance) + 1 / fewest;
  return {
    difference: rounded(q - p, 4),
    low: rounded(q - p - margin, 4),
    high: rounded(q - p + margin, 4),
    noise: Math.min(pairs, fewest / 2) < FEWEST_PAIRS || Math.abs(q - p) <= margin,
  };
}
