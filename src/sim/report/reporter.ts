import type { Types } from '../../engine/core/rules';
import type { Side } from '../../engine/core/sides';
import type { Game } from '../../saves/game';
import type { Review, Save } from '../../saves/save';
import type { ReportTable } from '../tables/table';

/** One game of a match. A `Reporter` adds whatever its own tables need. */
export interface PlayedGame {
  /** Its place in the match, from 0. */
  index: number;
  /** Null until it ends. */
  result: { winner: Side | null } | null;
  /** How many decisions of the match had been made by its end, or so far. */
  decisions: number;
}

export interface PlayedMatch<G extends PlayedGame> {
  /** It began from a situation that someone set up. */
  staged: boolean;
  games: G[];
  /** Where the match stood after each number of events, from none. `game` counts from 1, and `round` is 0 before the first. `place` is for a game that has no rounds. */
  moments: { game: number; round: number; decision: number; place?: string }[];
  players: string;
}

export interface Opinion extends Omit<Review, 'game'> {
  game: PlayedGame;
}

/** How many differences between two packs a report spells out. */
export const MOST_DIFFERENCES = 8;

/** What the playtest report needs of a game. */
export interface Reporter<T extends Types = Types, G extends PlayedGame = PlayedGame> {
  system: string;
  game: Game<T>;
  read(save: Save<T>): PlayedMatch<G>;
  /** Whether an export may leave this event out. */
  isSecret(event: T['event']): boolean;
  tables(games: readonly G[], opinions: readonly Opinion[], pack: T['pack']): ReportTable[];
  packTitle(pack: T['pack']): string;
  /** How `pack` differs from `base`, in a few phrases. */
  differences(base: T['pack'], pack: T['pack']): string[];
}

export type Finished<G extends PlayedGame> = G & { result: NonNullable<G['result']> };

export const isFinished = <G extends PlayedGame>(game: G): game is Finished<G> => game.result !== null;

/** A pile of duels has nothing for the tables of another mode, nor the other way round. */
export const emptyLast = (tables: readonly ReportTable[]): ReportTable[] =>
  tables.toSorted((a, b) => Number(a.rows.length === 0) - Number(b.rows.length === 0));
