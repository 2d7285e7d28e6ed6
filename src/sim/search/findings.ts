import type { BatchOf } from '../batch';
import type { Standing } from '../standings';
import type { Interval } from '../statistics';
import type { AnyRoster, Terms } from '../studies/duels';

export interface SearchQuestion {
  pack: BatchOf['pack'];
  /** Legal under the pack. Each counts equally. */
  opponents: AnyRoster[];
  /** Of the rosters that are tried. No opponent's is higher. */
  level: number;
  /** The bot that plays both sides. */
  bot: string;
  /** The budget, which includes the fresh games. */
  games: number;
  seed: string;
}

/** A duel is played at the higher of its rosters' levels, so a search may as well build for that. */
export const levelAgainst = (opponents: readonly AnyRoster[], asked = 0): number =>
  Math.max(asked, ...opponents.map(({ level = 0 }) => level));

export const termsOf = ({ pack, bot }: SearchQuestion, games: number, seed: string): Terms => ({
  ...{ pack, games, seed },
  bots: [{ name: bot }, { name: bot }],
});

/** How the roster fared on games that had no part in choosing it. */
export interface FreshGames extends Standing {
  /** Games that could not be finished, which no other figure counts. */
  failed: number;
  /** Its standing against each, under the opponent's name. */
  opponents: Standing[];
}

/** How the roster fared with one item swapped for others. `low` and `high` are the 95% interval of `drop`. */
export interface Undone extends Interval {
  kind: string;
  id: string;
  name: string;
  /** How many the roster has. */
  copies: number;
  games: number;
  winRate: number | null;
  /** The roster's own win rate less this one. */
  drop: number;
  /** Whether the interval includes zero. */
  noise: boolean;
}

/** The names of a unit's items of one kind. */
export interface Fitting {
  kind: string;
  items: string;
}

export interface SearchFindings {
  roster: AnyRoster;
  /** The roster in words, a list for each unit. */
  units: Fitting[][];
  /** How many different rosters have played. */
  tried: number;
  /** Null until they have all been played. The roster is then final. */
  fresh: FreshGames | null;
  /** The largest drop first. Null until all have been tested. */
  choices: Undone[] | null;
}
