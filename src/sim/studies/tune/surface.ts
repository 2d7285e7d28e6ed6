import { present } from '../../../engine/core/inconsistency';
import { sum } from '../../../engine/core/sum';
import { totalOf } from '../../arithmetic';
import { bestOf } from '../../choose';
import { cholesky, dot, solveLower, type Triangle } from './cholesky';

/** Where a pack lies among those allowed: for each number, how far it has moved, with 1 for the furthest that it may. */
export type Position = readonly number[];

/** A figure as some games showed it. Samples of one `round` were played on the same seeds. */
export interface Sample {
  position: Position;
  round: number;
  games: number;
  value: number;
  /** The standard error of `value`. */
  error: number;
}

export interface Forecast {
  mean: number;
  variance: number;
}

/** How a figure moves with the numbers. */
export interface Surface {
  /** The standard error that a single game would have. */
  noise: number;
  at(position: Position): Forecast;
}

/** How far one number may move a figure, in units of its `noise`: from hardly at all to beyond any doubt. */
const STRENGTHS = [0.015, 0.05, 0.15, 0.5, 2, 10];
/** How much of their luck two packs may share when they play the same seeds. */
const SHARED_LUCK = [0.1, 0.5, 0.9];
/** The variance of the figure's level before any game: in effect, unknown. */
const UNKNOWN_LEVEL = 100;

/** The strength of a number that shows no sign of moving a figure, beside one that does. */
const IDLE = 0.125;

/** What is assumed of a figure before its samples are looked at. */
interface Prior {
  strengths: readonly number[];
  sharedLuck: number;
}

/** A straight line for each number and less of a bend, and a little for how the two strongest may act together. */
function covarianceBy({ strengths }: Prior): (one: Position, other: Position) => number {
  const [, second = 0] = strengths.toSorted((a, b) => b - a);
  return (one, other) => {
    let [total, together] = [UNKNOWN_LEVEL, 0.1 * second ** 2];
    for (let at = 0; at < strengths.length; at++) {
      const [a = 0, b = 0, strength = 0] = [one[at], other[at], strengths[at]];
      const near = Math.exp(-((a - b) ** 2));
      total += strength ** 2 * (a * b + 0.25 * near);
      together *= Math.sqrt(near);
    }
    return total + together;
  };
}

interface Fit extends Prior {
  lower: Triangle;
  solved: number[];
  /** The logarithm of how likely the samples are under its prior. */
  evidence: number;
}

function fitOf(samples: readonly Sample[], values: readonly number[], prior: Prior): Fit {
  const covariance = covarianceBy(prior);
  const lower = cholesky(samples, (one, other) => {
    const luck = one === other ? 1 : one.round === other.round ? prior.sharedLuck : 0;
    return covariance(one.position, other.position) + luck / Math.sqrt(one.games * other.games);
  });
  const solved = solveLower(lower, values);
  const evidence = -dot(solved, solved) / 2 - sum(lower.map((row, at) => Math.log(row[at] ?? 1)));
  return { ...prior, lower, solved, evidence };
}

const likeliest = (fits: readonly Fit[]): Fit =>
  present(
    bestOf(fits, ({ evidence }) => evidence),
    'fit',
  );

/**
 * Gaussian process regression on every sample at once, with the prior under which they are likeliest. So a figure that
 * the numbers do not move is known as well as all the games together can tell.
 */
export function fitSurface(samples: readonly Sample[]): Surface {
  const games = totalOf(samples, 'games');
  // One noise for all, since a sample's own error leans the way that its luck did.
  const noise = Math.sqrt(sum(samples.map((each) => (each.error * each.games) ** 2)) / games) || Number.EPSILON;
  const level = sum(samples.map((each) => each.value * each.games)) / games;
  const values = samples.map(({ value }) => (value - level) / noise);
  const numbers = samples[0]?.position ?? [];

  const priors = STRENGTHS.flatMap((strength) =>
    SHARED_LUCK.map((sharedLuck) => ({ strengths: numbers.map(() => strength), sharedLuck })),
  );
  let fit = likeliest(priors.map((prior) => fitOf(samples, values, prior)));
  for (const [at, strength] of fit.strengths.entries()) {
    fit = likeliest([fit, fitOf(samples, values, { ...fit, strengths: fit.strengths.with(at, IDLE * strength) })]);
  }
  const [{ lower, solved }, covariance] = [fit, covarianceBy(fit)];
  return {
    noise,
    at(position) {
      const towards = samples.map((sample) => covariance(sample.position, position));
      const weights = solveLower(lower, towards);
      const variance = Math.max(0, covariance(position, position) - dot(weights, weights));
      return { mean: level + noise * dot(weights, solved), variance: noise ** 2 * variance };
    },
  };
}
