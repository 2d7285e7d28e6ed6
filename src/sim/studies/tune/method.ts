import { seededDice } from '../../../engine/core/dice';
import type { Span } from '../../workerPool';
import { distinct, type Knob, type Point, positionOf, spread, startOf } from './knobs';
import { type Limits, Outlook, type Target } from './outlook';
import { fitSurface, type Sample } from './surface';

/** A figure in some games, with its standard error and where it should lie. */
export interface Measurement extends Limits, Pick<Sample, 'value' | 'error'> {
  id: string;
}

/** What tuning needs of the thing that it tunes. */
interface Experiment {
  knobs: readonly Knob[];
  /** Today's pack always is. It is asked often, so it should remember its answers. */
  isSound: (point: Point) => boolean;
  /** Plays the same pairs of games at each point. No pair is asked for in two calls. */
  measure: (points: readonly Point[], pairs: Span) => Promise<Measurement[][]>;
}

interface Budget {
  /** How many pairs of games may be played in all. */
  pairs: number;
  /** How many games will judge the answer. */
  freshGames: number;
  seed: string;
}

/** The shares of the budget: today's pack, a survey of the ranges, and the rest for closing in. */
const [START_SHARE, SURVEY_SHARE] = [0.14, 0.38];
const CLOSING_ROUNDS = 4;
/** Fewer at one point give its figures no errors. */
const FEWEST_PAIRS = 6;
/** The standard errors by which today's pack must miss an aim before it is changed, or meet all before the search ends. */
const [CLEAR_MISS, CLEAR_HIT] = [1.3, 2.5];
/** Beside the best guess, a round plays a smaller change that might do, and a safer one. */
const DARINGS = [1, 6, 0.3];

/**
 * Looks for the smallest change that brings every figure within its limits, and gives that or else the nearest miss.
 * `onGuess` is told the best guess after each round. These games chose the answer, so only others can judge it.
 */
export async function findChange(
  { knobs, isSound, measure }: Experiment,
  budget: Budget,
  onGuess: (point: Point) => void,
): Promise<Point> {
  const start = startOf(knobs);
  const figures = new Map<string, Limits & { samples: Sample[] }>();
  const played: Point[] = [];
  let [left, nextPair] = [budget.pairs, 0];

  async function play(wanted: readonly Point[], pairs: number): Promise<void> {
    const allowed = Math.min(left, Math.max(FEWEST_PAIRS, Math.floor(pairs)));
    // Where there are games for only some, those that have had none come first.
    const isKnown = (point: Point): number => Number(played.some((other) => other.join() === point.join()));
    const points = distinct(wanted)
      .sort((a, b) => isKnown(a) - isKnown(b))
      .slice(0, Math.max(1, Math.floor(allowed / FEWEST_PAIRS)));
    const [round, each] = [nextPair, Math.floor(allowed / points.length)];
    const results = await measure(points, [nextPair, nextPair + each]);
    for (const [at, point] of points.entries()) {
      for (const { id, value, error, ...limits } of results[at] ?? []) {
        const sample = { position: positionOf(knobs, point), round, games: 2 * each, value, error };
        figures.set(id, { ...limits, samples: [...(figures.get(id)?.samples ?? []), sample] });
      }
    }
    played.push(...points);
    nextPair += each;
    left -= each * points.length;
  }

  function outlook(): Outlook {
    const targets = [...figures.values()].map(({ samples, ...limits }): Target => ({
      ...limits,
      surface: fitSurface(samples),
    }));
    return new Outlook(knobs, targets, budget.freshGames, isSound);
  }

  function guesses(): Point[] {
    const view = outlook();
    view.explore(played);
    const changes = DARINGS.map((daring) => view.smallest(daring));
    const points = view.leeway(start) > -CLEAR_MISS ? [start, ...changes.slice(0, 1)] : changes;
    onGuess(points[0] ?? start);
    return points;
  }

  if (left < FEWEST_PAIRS) return start;
  await play([start], START_SHARE * budget.pairs);
  onGuess(start);
  if (left < FEWEST_PAIRS || (figures.size > 0 && outlook().leeway(start) > CLEAR_HIT)) return start;

  const [count, dice] = [4 + 3 * knobs.length, seededDice(`${budget.seed}/survey`)];
  const sound = [...spread(knobs, count, dice), ...spread(knobs, count, dice)].filter(isSound);
  await play([...sound.slice(0, count), start], SURVEY_SHARE * budget.pairs);
  let best = guesses();
  for (let rounds = CLOSING_ROUNDS; rounds > 0 && left >= FEWEST_PAIRS; rounds--) {
    await play(best, left / rounds);
    best = guesses();
  }
  return best[0] ?? start;
}
