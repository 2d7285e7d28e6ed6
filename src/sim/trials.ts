import type { z } from 'zod';
import type { Types } from '../engine/core/rules';
import type { Side } from '../engine/core/sides';
import type { Game } from '../saves/game';
import type { Save } from '../saves/save';
import type { BatchOf, Contender, Edition } from './batch';
import type { Figures } from './figures';
import type { Contest } from './playOut';
import type { Totals } from './standings';
import type { Counter, FailedGame, Tally } from './tally';

/** What is known of any game of a batch, as plain JSON. It speaks of contenders, never of seats. */
export interface BaseOutcome {
  /** From 1. */
  game: number;
  edition: Edition;
  /** Why the game could not be finished. Nothing else then counts. */
  failure: string | null;
  winner: Contender | null;
}

/** What `sim --json` prints for any game: the results under the first pack, and beside them those under the second. */
export interface BaseSummary extends Totals {
  /** The first few. `failed` counts them all. */
  failures: FailedGame[];
  against: Totals | null;
}

/** What the command line and the Lab need to play a game in batches. Code for any game at all uses the defaults. */
export interface Trials<
  T extends Types = Types,
  Batch extends BatchOf<T> = BatchOf<T>,
  Outcome extends BaseOutcome = BaseOutcome,
  Summary extends BaseSummary = BaseSummary,
> {
  game: Game<T>;
  /** `batchFields`, and the game's own set-up. */
  batchSchema: z.ZodType<Batch>;
  /** How many places a board has, for heat maps. */
  cells: number;
  /** All that a batch measures, and the standard aims. */
  figures: Figures<Batch>;

  /** Whose seat is whose, if the seats are not swapped within each pair. */
  contenderAt?(batch: Batch, game: number, side: Side): Contender;
  /** The first command of a game, and the bots by seat. `contenderAt` says whose seat is whose. */
  begin(batch: Batch, pack: T['pack'], game: number): Contest<T> & { command: T['command'] };
  /** All that fixes a game beside its pack and seed, for the ID of its save. */
  saveKey(batch: Batch, game: number): unknown[];
  /** Adds the saves of the matches inside a game, if it holds any. */
  withInner?(batch: Batch, pack: T['pack'], save: Save<T>): Save<T>;
  /** Adds the game's own fields to a blank outcome. `heard` fills them in as the game is played. */
  observe(
    batch: Batch,
    blank: BaseOutcome,
  ): { outcome: Outcome; heard(command: T['command'], events: T['event'][]): void };
  /** A finished game's points by contender, in a game that has any. A search learns from their margin. */
  score?(outcome: Outcome): [number, number];
  /** Counts what a finished game tells, beyond which contender won it. */
  measure(batch: Batch, outcome: Outcome, counter: Counter): void;

  /** A tally of any part of the batch will do, even an empty one, so results can be shown as they come. */
  summary(batch: Batch, tally: Tally): Summary;
  text(batch: Batch, summary: Summary): string;
  csv(summary: Summary): string;
}
