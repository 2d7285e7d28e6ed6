import { HEX_COUNT } from '../engine/core/hex';
import { type Batch, type Edition, editionsOf } from './batch';
import { playGame } from '../games/ironsprue/trials/game';
import { measure, type Ratio } from './measures';
import type { Outcome } from '../games/ironsprue/trials/outcome';
import { moments } from './statistics';

export interface Failure {
  game: number;
  edition: Edition;
  message: string;
}

/**
 * Whole numbers only, as plain JSON. So tallies add up to the same in any order and any grouping, and one is no
 * larger for a million games than for a thousand.
 */
export interface Tally {
  /** How many pairs of games it holds. */
  pairs: number;
  /** The `moments` of each ratio, by `keyOf`. */
  ratios: Record<string, number[]>;
  /** A count for each hex, by `heatKey`. */
  heat: Record<string, number[]>;
  /** The first `MOST_FAILURES`, by game. All are counted among the ratios. */
  failures: Failure[];
}

const MOST_FAILURES = 20;

export const emptyTally = (): Tally => ({ pairs: 0, ratios: {}, heat: {}, failures: [] });

export const heatKey = (edition: Edition, what: 'stood' | 'died', map: string): string => `${edition} ${what} ${map}`;

function addTo(sums: Record<string, number[]>, key: string, values: readonly number[]): void {
  const totals = (sums[key] ??= values.map(() => 0));
  values.forEach((value, at) => (totals[at] = (totals[at] ?? 0) + value));
}

const earliest = (failures: Failure[]): Failure[] =>
  failures.sort((a, b) => a.game - b.game || a.edition - b.edition).slice(0, MOST_FAILURES);

/** Adds `more` to `tally`, which it returns. They must hold different pairs of one batch. */
export function addTally(tally: Tally, more: Tally): Tally {
  tally.pairs += more.pairs;
  for (const [key, values] of Object.entries(more.ratios)) addTo(tally.ratios, key, values);
  for (const [key, values] of Object.entries(more.heat)) addTo(tally.heat, key, values);
  tally.failures = earliest([...tally.failures, ...more.failures]);
  return tally;
}

function addHeat({ heat }: Tally, { edition, map, stood, mechs }: Outcome): void {
  const mark = (what: 'stood' | 'died', hexes: number[]): void => {
    const counts = (heat[heatKey(edition, what, map)] ??= new Array<number>(HEX_COUNT).fill(0));
    for (const hex of hexes) counts[hex] = (counts[hex] ?? 0) + 1;
  };
  mark('stood', stood);
  mark(
    'died',
    mechs.filter(({ destroyed }) => destroyed).map(({ hex }) => hex),
  );
}

/** The games of a pair go in together, under both packs, since their results are not independent. */
function addPair(tally: Tally, batch: Batch, outcomes: readonly Outcome[]): void {
  const ratios = [new Map<string, Ratio>(), new Map<string, Ratio>()] as const;
  for (const outcome of outcomes) {
    const { game, edition, failure } = outcome;
    measure(batch, outcome, ratios[edition]);
    if (failure === null) addHeat(tally, outcome);
    else tally.failures = earliest([...tally.failures, { game, edition, message: failure }]);
  }
  for (const key of new Set([...ratios[0].keys(), ...ratios[1].keys()])) {
    addTo(tally.ratios, key, moments(ratios[0].get(key), ratios[1].get(key)));
  }
  tally.pairs++;
}

/**
 * A worker's job: plays the pairs from `from` up to but not including `to`, counted from 0 to `pairsIn(batch)`. Pair 0
 * is games 1 and 2. Pass `play` to see each outcome as it comes, or to keep its save.
 */
export function playPairs(
  batch: Batch,
  from: number,
  to: number,
  play: (batch: Batch, game: number, edition: Edition) => Outcome = playGame,
): Tally {
  const tally = emptyTally();
  for (let pair = from; pair < to; pair++) {
    const games = [2 * pair + 1, 2 * pair + 2].filter((game) => game <= batch.games);
    const outcomes = games.flatMap((game) => editionsOf(batch).map((edition) => play(batch, game, edition)));
    addPair(tally, batch, outcomes);
  }
  return tally;
}
