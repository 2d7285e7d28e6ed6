import { memo } from '../engine/core/memo';
import type { Types } from '../engine/core/rules';
import { SIDES } from '../engine/core/sides';
import { type BatchOf, type Contender, type Edition, editionsOf } from './batch';
import { playGame } from './playGame';
import { moments, type Ratio } from './statistics';
import type { BaseOutcome, Trials } from './trials';

export interface FailedGame {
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
  /** A count for each cell of a board, by `heatKey`. */
  heat: Record<string, number[]>;
  /** The first `MOST_FAILURES`, by game. All are counted among the ratios. */
  failures: FailedGame[];
}

const MOST_FAILURES = 20;

export const emptyTally = (): Tally => ({ pairs: 0, ratios: {}, heat: {}, failures: [] });

/** Each game asks for hundreds of keys, and a new string is slow to look up the first time. */
const keys = new Map<string, Map<string, Map<string | number, string>>>();

/** Where a ratio is kept in a tally. The ID comes last, since it may hold any character. */
export function keyOf(table: string, figure: string, id: string | number = ''): string {
  const known = keys.get(table)?.get(figure)?.get(id);
  if (known !== undefined) return known;
  const byFigure = memo(keys, table, () => new Map<string, Map<string | number, string>>());
  const byId = memo(byFigure, figure, () => new Map<string | number, string>());
  return memo(byId, id, () => `${table} ${figure} ${id}`);
}

export const heatKey = (edition: Edition, what: string, map: string): string => `${edition} ${what} ${map}`;

function addTo(sums: Record<string, number[]>, key: string, values: readonly number[]): void {
  const totals = (sums[key] ??= values.map(() => 0));
  for (let at = 0; at < values.length; at++) totals[at] = (totals[at] ?? 0) + (values[at] as number);
}

const earliest = (failures: FailedGame[]): FailedGame[] =>
  failures.sort((a, b) => a.game - b.game || a.edition - b.edition).slice(0, MOST_FAILURES);

/** Adds `more` to `tally`, which it returns. They must hold different pairs of one batch. */
export function addTally(tally: Tally, more: Tally): Tally {
  tally.pairs += more.pairs;
  for (const [key, values] of Object.entries(more.ratios)) addTo(tally.ratios, key, values);
  for (const [key, values] of Object.entries(more.heat)) addTo(tally.heat, key, values);
  tally.failures = earliest([...tally.failures, ...more.failures]);
  return tally;
}

/** What a game's `measure` counts with. Every amount must be a whole number, and not negative. */
export interface Counter {
  /** Adds to both terms of a ratio. */
  add: (key: string, count: number | boolean, of?: number) => void;
  /** Counts the game as won, lost or drawn by something that was on this contender's side, if on any. */
  stand: (table: string, id: string | number, contender: Contender | null) => void;
  /** The same for each thing that one side alone fielded. What both did would win and lose, and be dragged to 50%. */
  standAlone: (table: string, idsOf: (contender: Contender) => string[]) => void;
  mark: (what: string, map: string, cells: number[]) => void;
}

function counterOf(outcome: BaseOutcome, ratios: Map<string, Ratio>, { heat }: Tally, size: number): Counter {
  const { winner, edition } = outcome;
  const add: Counter['add'] = (key, count, of = 1) => {
    const ratio = ratios.get(key);
    if (!ratio) return void ratios.set(key, [Number(count), of]);
    ratio[0] += Number(count);
    ratio[1] += of;
  };
  const stand: Counter['stand'] = (table, id, contender) => {
    if (contender === null) return;
    add(keyOf(table, 'won', id), winner === contender);
    if (winner !== null) add(keyOf(table, 'decided', id), winner === contender);
  };
  const standAlone: Counter['standAlone'] = (table, idsOf) => {
    const [first, second] = [idsOf(0), idsOf(1)];
    for (const id of new Set([...first, ...second])) {
      if (first.includes(id) && second.includes(id)) add(keyOf(table, 'bothSides', id), 1);
      else stand(table, id, first.includes(id) ? 0 : 1);
    }
  };
  const mark: Counter['mark'] = (what, map, cells) => {
    const counts = (heat[heatKey(edition, what, map)] ??= new Array<number>(size).fill(0));
    for (const cell of cells) counts[cell] = (counts[cell] ?? 0) + 1;
  };
  return { add, stand, standAlone, mark };
}

/**
 * A worker's job: plays the pairs from `from` up to but not including `to`, counted from 0 to `pairsIn(batch)`. Pair 0
 * is games 1 and 2. Pass `play` to see each outcome as it comes, or to keep its save.
 */
export function playPairs<T extends Types, Batch extends BatchOf<T>, Outcome extends BaseOutcome>(
  trials: Trials<T, Batch, Outcome>,
  batch: Batch,
  from: number,
  to: number,
  play = (game: number, edition: Edition): Outcome => playGame(trials, batch, game, edition),
): Tally {
  const tally = emptyTally();
  for (let pair = from; pair < to; pair++, tally.pairs++) {
    // The games of a pair go in together, under both packs, since their results are not independent.
    const ratios = [new Map<string, Ratio>(), new Map<string, Ratio>()] as const;
    const games = [2 * pair + 1, 2 * pair + 2].filter((game) => game <= batch.games);
    for (const outcome of games.flatMap((game) => editionsOf(batch).map((edition) => play(game, edition)))) {
      const { game, edition, failure } = outcome;
      const counter = counterOf(outcome, ratios[edition], tally, trials.cells);
      counter.add(keyOf('games', 'failed'), failure !== null);
      if (failure === null) {
        for (const contender of SIDES) counter.stand('contenders', contender, contender);
        trials
          .score?.(outcome)
          .forEach((points, contender) => counter.add(keyOf('contenders', 'points', contender), points));
        trials.measure(batch, outcome, counter);
      } else tally.failures = earliest([...tally.failures, { game, edition, message: failure }]);
    }
    for (const key of new Set([...ratios[0].keys(), ...ratios[1].keys()])) {
      addTo(tally.ratios, key, moments(ratios[0].get(key), ratios[1].get(key)));
    }
  }
  return tally;
}
