import type { Types } from '../../engine/core/rules';
import type { Edited, FileInput } from '../../saves/readFile';
import type { BatchOf } from '../batch';
import type { Catalogue } from '../search/catalogue';
import type { Trials } from '../trials';

/** A roster as its file holds it, as plain JSON. Shared code reads no more of it than this. */
export interface AnyRoster {
  name: string;
  /** In a game with levels. */
  level?: number;
}

/** What is said of a batch of duels. Left out, the bots are both `veteran` and the maps are the usual ones. */
export type Terms<Batch extends BatchOf = BatchOf> = Pick<Batch, 'pack' | 'against' | 'games' | 'seed'> & {
  bots?: Batch['bots'];
  maps?: string[];
};

/** How shared code sets up a game's duels. Code for any game at all uses the defaults. */
export interface Duels<
  T extends Types = Types,
  Batch extends BatchOf<T> = BatchOf<T>,
  Roster extends AnyRoster = AnyRoster,
> {
  trials: Trials<T, Batch>;
  botNames: readonly Batch['bots'][0]['name'][];
  /** The highest level that a roster can have, or 0 in a game without levels. */
  topLevel: number;

  /** The batch that `sim` plays when it is given no roster. */
  usual(terms: Terms<Batch>): Batch;
  /** `first` is contender 0. Neither may have `rosterFaults` under the first pack. */
  between(terms: Terms<Batch>, first: Roster, second: Roster): Batch;
  /** Every reason that a batch cannot be played, a sentence each. A draft pack is one. */
  batchFaults(batch: Batch): string[];

  /** Those of a sound pack, which are legal and always the same. The level is 0 unless it is given. */
  readyMade(pack: T['pack'], level?: number): Roster[];
  /** How each of those wins, in the same order, if the pack says. */
  plans?(pack: T['pack']): string[];
  /** What a roster of this level may be made of, under a sound pack. */
  catalogue(pack: T['pack'], level: number): Catalogue<Roster>;
  /** Every reason that it may not be fielded in a duel, each with its rule. */
  rosterFaults(pack: T['pack'], roster: Roster): string[];
  /** Throws `BadFile`. The roster may be a draft. */
  readRoster(file: FileInput): Edited<Roster>;
  writeRoster(roster: Roster): string;
}

/** The part of a batch of duels that every game has. */
export function agreed<Batch extends BatchOf>(
  { pack, against, games, seed, bots, maps }: Terms<Batch>,
  usualMaps: (pack: Batch['pack'], against?: Batch['pack']) => string[],
): Pick<Batch, 'pack' | 'against' | 'games' | 'seed'> & {
  bots: Batch['bots'] | [{ name: 'veteran' }, { name: 'veteran' }];
  maps: string[];
} {
  return {
    ...{ pack, against, games, seed },
    bots: bots ?? [{ name: 'veteran' }, { name: 'veteran' }],
    maps: maps ?? usualMaps(pack, against),
  };
}

/** A refusal as a sentence, with its rule first. */
export const ruled = ({ rule, message }: { rule: string; message: string }): string => `${rule}: ${message}`;
