import alea from 'seedrandom/lib/alea.js';
import { present } from '../engine/core/inconsistency';
import type { Types } from '../engine/core/rules';
import { opponent, type Side } from '../engine/core/sides';
import { capitalise } from '../engine/core/text';

/** One of the two that a batch sets against each other: a bot, with whatever it fields. Not a seat. */
export type Contender = 0 | 1;

/** Which pack a game is played under: 0 is the batch's `pack`, and 1 is its `against`. */
export type Edition = 0 | 1;

/**
 * All that fixes a batch, as plain JSON, to which a game adds its own set-up. Games are numbered from 1 and played in
 * pairs: games 1 and 2 have one set-up, with the contenders' seats swapped and a seed each. A game does not depend on
 * `games`.
 */
export interface BatchOf<T extends Types = Types, BotName extends string = string> {
  pack: T['pack'];
  /** A second pack. Every game is then played under both, on the same seeds. */
  against?: T['pack'];
  bots: [{ name: BotName; budget?: number }, { name: BotName; budget?: number }];
  /** For each pack. */
  games: number;
  /** At most `SEED_LENGTH` characters. */
  seed: string;
}

export const SEED_LENGTH = 100;
export const MOST_GAMES = 100_000_000;
export const MOST_BUDGET = 1_000_000;

export const editionsOf = ({ against }: BatchOf): Edition[] => (against ? [0, 1] : [0]);
export const packOf = <Pack>(batch: { pack: Pack; against?: Pack }, edition: Edition): Pack =>
  edition === 0 ? batch.pack : present(batch.against, 'second pack');

/** Its way to play, if its game has several. */
export const modeOf = (batch: BatchOf): string | undefined => ('mode' in batch ? String(batch.mode) : undefined);

/** The last pair of an odd number of games has one game. */
export const pairsIn = ({ games }: BatchOf): number => pairOf(games);

export const pairOf = (game: number): number => Math.ceil(game / 2);
export const seedOf = ({ seed }: BatchOf, game: number): string => `${seed}/${game}`;

/** The first contender has the first seat in odd games. The swap is its own inverse, so it also gives a seat. */
export const contenderAt = (game: number, side: Side): Contender => (game % 2 === 1 ? side : opponent(side));

export function distinctNames([first, second]: [string, string]): [string, string] {
  return first === second ? [`${first.slice(0, 58)} A`, `${second.slice(0, 58)} B`] : [first, second];
}

/** Two different names, each short enough for a player's. `rosters` names what each fields, if it is its own. */
export function namesOfContenders({ bots }: BatchOf, rosters?: readonly [string, string]): [string, string] {
  const nameOf = (contender: Contender): string => {
    const { name } = bots[contender];
    if (!rosters) return capitalise(name);
    return bots[0].name === bots[1].name ? rosters[contender] : `${rosters[contender].slice(0, 48)} (${name})`;
  };
  return distinctNames([nameOf(0), nameOf(1)]);
}

export const botsDiffer = ({ bots }: BatchOf): boolean =>
  bots[0].name !== bots[1].name || bots[0].budget !== bots[1].budget;

/** The pairs take the maps in turn. */
export const mapOf = ({ maps }: { maps: readonly string[] }, game: number): string =>
  present(maps[(pairOf(game) - 1) % maps.length], 'map');

/** Two different names, if there are two packs. */
export const packNames = ({ pack, against }: BatchOf): [string, string] =>
  distinctNames([pack.name, against?.name ?? '']);

/** What is wrong with the part of a batch that every game has, a sentence each. */
export function commonFaults({ bots, games, seed }: BatchOf): string[] {
  const faults: string[] = [];
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES) faults.push(`Play 1 to ${MOST_GAMES} games.`);
  if (bots.some(({ budget = 1 }) => !Number.isInteger(budget) || budget < 1 || budget > MOST_BUDGET)) {
    faults.push(`A budget is a whole number from 1 to ${MOST_BUDGET}.`);
  }
  if (seed.trim() === '') faults.push('Give a seed: any text will do.');
  if (seed.length > SEED_LENGTH) faults.push(`A seed has at most ${SEED_LENGTH} characters.`);
  return faults;
}

/** Sixteen hex digits that tell one value from another. Not proof against forgery. */
export function fingerprint(value: unknown): string {
  const stream = alea(JSON.stringify(value));
  return [stream.int32(), stream.int32()].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
