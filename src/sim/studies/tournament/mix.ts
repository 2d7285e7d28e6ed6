import alea from 'seedrandom/lib/alea.js';
import { type Constraint, equalTo, greaterEq, solve } from 'yalps';
import { sum } from '../../../engine/core/sum';
import { rounded } from '../../arithmetic';
import type { Interval } from '../../statistics';
import { type Lead, plausibleLead, scoreOf } from './leads';

/** How many believable matrices are solved, to see how far the mix rests on luck. */
const REDRAWS = 200;

export interface Mix {
  /** By roster: how often to field it, and the range of that in 95% of the redrawn matrices. */
  shares: ({ share: number } & Interval)[];
  /** The least that this mix scores against any one roster, in 95% of them. With endless games it is a half. */
  floor: number;
}

/** Lets a mix that exactly holds its own pass, in spite of rounding. */
const SLACK = 1e-7;

/**
 * How often to field each row so that no column gains on the whole. Some mix always does that, since `leads[a][b]` is
 * `-leads[b][a]`. Of several, it gives one whose largest share is least, so that equal rosters share alike.
 */
export function bestMix(leads: readonly number[][]): number[] {
  const rosters = leads.map((row, place) => ({
    ...Object.fromEntries(row.map((lead, rival) => [`against ${rival}`, lead])),
    [`room ${place}`]: -1,
    all: 1,
  }));
  const largest = { ...Object.fromEntries(leads.map((_, place) => [`room ${place}`, 1])), largest: 1 };
  const limits = leads.flatMap((_, place): [string, Constraint][] => [
    [`against ${place}`, greaterEq(-SLACK)],
    [`room ${place}`, greaterEq(0)],
  ]);
  const { status, variables } = solve<number>({
    direction: 'minimize',
    objective: 'largest',
    constraints: [...limits, ['all', equalTo(1)]],
    variables: [...rosters, largest].entries(),
  });
  if (status !== 'optimal') throw new RangeError(`The search for the best mix ended as "${status}".`);
  const shares = new Map(variables);
  return leads.map((_, place) => shares.get(place) ?? 0);
}

function redrawn(leads: readonly Lead[][], random: () => number): number[][] {
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const above = leads.map((row, at) => row.map((lead, rival) => (rival > at ? plausibleLead(lead, normal()) : 0)));
  return above.map((row, at) => row.map((lead, rival) => lead - (above[rival]?.[at] ?? 0)));
}

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? 0;

const worstScore = (mix: readonly number[], leads: readonly number[][]): number =>
  Math.min(...leads.map((_, rival) => scoreOf(sum(mix.map((share, at) => share * (leads[at]?.[rival] ?? 0))))));

/** The mix that is hardest to beat by the games played, and how sure that is. The same leads give the same answer. */
export function mixOf(leads: readonly Lead[][]): Mix {
  const best = bestMix(leads.map((row) => row.map(({ value }) => value)));
  const random = alea('mix');
  const matrices = Array.from({ length: REDRAWS }, () => redrawn(leads, random));
  const mixes = matrices.map(bestMix);
  const shares = best.map((share, place) => {
    const seen = mixes.map((mix) => mix[place] ?? 0);
    const [low, high] = [Math.min(share, quantile(seen, 0.025)), Math.max(share, quantile(seen, 0.975))];
    return { share: rounded(share, 4), low: rounded(low, 4), high: rounded(high, 4) };
  });
  const worst = matrices.map((matrix) => worstScore(best, matrix));
  return { shares, floor: rounded(quantile(worst, 0.05), 4) };
}
