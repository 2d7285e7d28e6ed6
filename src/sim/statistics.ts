import { rounded } from './arithmetic';
import type { Edition } from './batch';

/** Every figure of a batch is one sum over another: wins over games, one action over all actions. */
export type Ratio = [count: number, of: number];

/** Standard errors to each side of a 95% interval. */
const Z = 1.959964;

/** With fewer pairs than this, their spread says too little to give a mean an interval. */
const FEWEST_PAIRS = 5;

/** What stands in for `Z` when a spread is taken from only so many pairs: Student's t, by Fisher's series. */
function studentsT(pairs: number): number {
  const terms = [Z, 2.37227, 2.8225, 2.55585, 1.58953];
  return terms.reduceRight((rest, term) => term + rest / (pairs - 1), 0);
}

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
  /** How many pairs of equal weight it rests on. Those in which the thing was not seen do not count. */
  pairs: number;
}

export function estimate(sums: readonly number[] = [], edition: Edition): Estimate {
  const [count = 0, of = 0, countSquares = 0, products = 0, ofSquares = 0] = sums.slice(5 * edition);
  if (of === 0) return { count, of, value: 0, variance: 0, pairs: 0 };
  const value = count / of;
  const variance = Math.max(0, countSquares - 2 * value * products + value * value * ofSquares) / (of * of);
  return { count, of, value, variance, pairs: (of * of) / ofSquares };
}

/** To four places, and null if there is nothing to work it out from. */
export const valueOf = ({ value, of }: Estimate): number | null => (of === 0 ? null : rounded(value, 4));

export interface Interval {
  low: number;
  high: number;
}

export const includes = ({ low, high }: Interval, value: number): boolean => low <= value && value <= high;

/** The share of `games` that each side wins if they share out evenly those that were not drawn. */
export const evenShare = (decided: number, games: number): number =>
  games === 0 ? 0.5 : rounded(decided / games / 2, 4);

/** The 95% Wilson score interval of `count` in `of`. With no trials it runs from 0 to 1. */
export function wilson(count: number, of: number): Interval {
  const centre = (count + (Z * Z) / 2) / (of + Z * Z);
  const half = (Z * Math.sqrt((of === 0 ? 0 : (count * (of - count)) / of) + (Z * Z) / 4)) / (of + Z * Z);
  return { low: rounded(Math.max(0, centre - half), 4), high: rounded(Math.min(1, centre + half), 4) };
}

/**
 * Wilson's interval, widened as far as the two games of a pair tend to agree, and never narrowed. For none or all of a
 * few trials it is too narrow, and reaches to the exact bound.
 */
export function intervalOf({ count, of, value, variance }: Estimate): Interval {
  const ifIndependent = (value * (1 - value)) / of;
  const effect = ifIndependent > 0 ? Math.max(1, variance / ifIndependent) : 1;
  const { low, high } = wilson(count / effect, of / effect);
  const exact = rounded(0.025 ** (1 / of), 4);
  return {
    low: count === of ? Math.min(low, exact) : low,
    high: count === 0 ? Math.max(high, rounded(1 - exact, 4)) : high,
  };
}

/** How far a figure may be out, 19 times in 20, by its spread over two or more pairs. */
const reachOf = (variance: number, pairs: number): number =>
  studentsT(pairs) * Math.sqrt((variance * pairs) / (pairs - 1));

/** Both ends are null with too few games to tell. */
export type Bounds = Interval | { low: null; high: null };

const UNKNOWN = { low: null, high: null };

/** A mean's interval, taken on a ratio scale so that it never falls below zero. `margin` is that of the plain scale. */
export function meanInterval({ value, variance, pairs }: Estimate): Bounds & { margin: number | null } {
  if (pairs < FEWEST_PAIRS) return { ...UNKNOWN, margin: null };
  const margin = reachOf(variance, pairs);
  const factor = value === 0 ? 1 : Math.exp(margin / value);
  return { low: rounded(value / factor, 4), high: rounded(value * factor, 4), margin: rounded(margin, 4) };
}

export type PairedDifference = Bounds & {
  /** The second pack's figure less the first's. */
  difference: number;
  /** Whether chance alone could well have given it: its interval includes zero, or it has none. */
  noise: boolean;
};

/**
 * A difference of two shares lies between −1 and 1, so it is a share itself on another scale. This is Wilson's interval
 * of that share, for as many trials as would leave it this uncertain, and at least one for each pair.
 */
function betweenShares(gap: number, reach: number, pairs: number): Interval {
  const share = (1 + gap) / 2;
  const trials = Math.max(pairs, share * (1 - share) * ((2 * Z) / reach) ** 2);
  const { low, high } = wilson(share * trials, trials);
  return { low: rounded(2 * low - 1, 4), high: rounded(2 * high - 1, 4) };
}

/** Luck that the two packs shared cancels, through the covariance. Null if either has no figure. */
export function pairedDifference(sums: readonly number[] = [], of: 'means' | 'shares'): PairedDifference | null {
  const [first, second] = [estimate(sums, 0), estimate(sums, 1)];
  if (first.of === 0 || second.of === 0) return null;
  const [ab = 0, an = 0, mb = 0, mn = 0] = sums.slice(10);
  const [p, q] = [first.value, second.value];
  const covariance = (ab - q * an - p * mb + p * q * mn) / (first.of * second.of);
  // A count that fell each way is added, so that a handful of rare events that fell one way is not taken for an effect.
  const variance =
    Math.max(0, first.variance + second.variance - 2 * covariance) + 2 / Math.min(first.of, second.of) ** 2;
  const pairs = Math.min(first.pairs, second.pairs);
  const reach = pairs < FEWEST_PAIRS ? Infinity : reachOf(variance, pairs);
  const ofMeans = reach === Infinity ? UNKNOWN : { low: rounded(q - p - reach, 4), high: rounded(q - p + reach, 4) };
  const bounds = of === 'shares' ? betweenShares(q - p, reach, pairs) : ofMeans;
  return { difference: rounded(q - p, 4), ...bounds, noise: bounds.low === null || includes(bounds, 0) };
}

export const marginOf = ({ low, high }: Interval): number => (high - low) / 2;

/** That of a normal estimate with this interval, so that a share of none or all is not taken to be certain. */
export const standardError = (interval: Interval): number => rounded(marginOf(interval) / Z, 6);

/**
 * The best of many figures would often be luck at 95%. This is how many margins from zero it must lie for that to
 * happen in about one run of twenty: close to Bonferroni's bound, from 1 figure to several hundred.
 */
const marginsNeeded = (figures: number): number => (Math.sqrt(2 * Math.log(figures / 0.05)) - 0.45) / 1.96;

/**
 * Those of `figures` that are clear even though all were looked at, the clearest first. `placeOf` gives a figure's
 * value and what it would be with no effect. An interval is lopsided near the end of its scale, so the margin that
 * counts is the one on that side.
 */
export function clearest<F extends Interval & { noise: boolean }>(
  figures: readonly F[],
  placeOf: (figure: F) => [value: number, even: number],
): F[] {
  const margins = (figure: F): number => {
    const [value, even] = placeOf(figure);
    return (even - value) / ((even > value ? figure.high : figure.low) - value);
  };
  return figures
    .filter((figure) => !figure.noise && margins(figure) > marginsNeeded(figures.length))
    .sort((a, b) => margins(b) - margins(a));
}

/** The first share less the second, from different games, with Newcombe's interval. */
export function gapBetween(
  first: Interval & { value: number },
  second: Interval & { value: number },
): Interval & { gap: number } {
  const gap = first.value - second.value;
  return {
    gap: rounded(gap, 4),
    low: rounded(gap - Math.hypot(first.value - first.low, second.high - second.value), 4),
    high: rounded(gap + Math.hypot(first.high - first.value, second.value - second.low), 4),
  };
}
