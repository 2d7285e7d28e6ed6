import { capitalise } from '../engine/core/text';
import alea from 'seedrandom/lib/alea.js';
import type { Bot } from '../games/ironsprue/bots/names';
import type { GameMap } from '../engine/ironsprue/board/mapSchema';
import { rosterFaults, teamFault, TRIOS } from '../engine/ironsprue/build/legality';
import { packFaults } from '../engine/ironsprue/build/packFaults';
import { present } from '../engine/core/inconsistency';
import type { Build } from '../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../engine/ironsprue/pack/pack';
import { mapBar, playableMaps, usualPool } from '../engine/ironsprue/pack/playableMaps';
import { listed } from '../saves/words';

/** One of the two that a batch sets against each other: a bot, with its roster if it has one. Not a seat. */
export type Contender = 0 | 1;

/** Which pack a game is played under: 0 is the batch's `pack`, and 1 is its `against`. */
export type Edition = 0 | 1;

export interface Entrant {
  name: string;
  mechs: Build[];
  /** A place in the roster that every drawn team includes, to test one build. */
  always?: number;
}

/**
 * All that fixes a batch, as plain JSON. Games are numbered from 1 and played in pairs: games 1 and 2 have one map and
 * the same two teams, with the contenders' seats swapped and a seed each. A game does not depend on `games`.
 */
export interface Batch {
  pack: Pack;
  /** A second pack. Every game is then played under both, on the same seeds. */
  against?: Pack;
  /** The pack's kits for both sides, fresh legal builds for each pair of games, or a roster for each contender. */
  rosters: 'kits' | 'random' | [Entrant, Entrant];
  bots: [Bot, Bot];
  /** Whether each side's three mechs are drawn for the pair, so that all trios meet, or picked by its bot. */
  teams: 'drawn' | 'bots';
  /** IDs. The pairs take them in turn. */
  maps: string[];
  /** For each pack. */
  games: number;
  /** At most `SEED_LENGTH` characters. */
  seed: string;
}

export const SEED_LENGTH = 100;
export const MOST_GAMES = 100_000_000;
export const MOST_BUDGET = 1_000_000;

export const editionsOf = ({ against }: Batch): Edition[] => (against ? [0, 1] : [0]);
export const packOf = (batch: Batch, edition: Edition): Pack =>
  edition === 0 ? batch.pack : present(batch.against, 'second pack');

/** Whether the two contenders differ. If not, their own win rates say nothing. */
export const isDuel = ({ rosters, bots }: Batch): boolean =>
  typeof rosters !== 'string' || bots[0].name !== bots[1].name || bots[0].budget !== bots[1].budget;

/** The last pair of an odd number of games has one game. */
export const pairsIn = ({ games }: Batch): number => Math.ceil(games / 2);

/** The maps that can be played under both packs. */
export const sharedMaps = (pack: Pack, against = pack): GameMap[] =>
  playableMaps(pack).filter(({ id }) => playableMaps(against).some((map) => map.id === id));

/** The maps that a batch plays unless told otherwise: of those, the ones with zones, or else all. */
export const usualMaps = (pack: Pack, against?: Pack): string[] => usualPool(sharedMaps(pack, against));

function unlike([first, second]: [string, string]): [string, string] {
  return first === second ? [`${first.slice(0, 58)} A`, `${second.slice(0, 58)} B`] : [first, second];
}

/** Two different names, each short enough for a player's. */
export function contenderNames({ rosters, bots }: Batch): [string, string] {
  const nameOf = (contender: Contender): string => {
    const { name } = bots[contender];
    if (typeof rosters === 'string') return capitalise(name);
    const roster = rosters[contender].name;
    return bots[0].name === bots[1].name ? roster : `${roster.slice(0, 48)} (${name})`;
  };
  return unlike([nameOf(0), nameOf(1)]);
}

/** Two different names, if there are two packs. */
export const packNames = ({ pack, against }: Batch): [string, string] => unlike([pack.name, against?.name ?? '']);

/** I1. The teams that a roster may field, as places in it. */
export const teamsOf = (pack: Pack, { mechs, always }: Omit<Entrant, 'name'>): number[][] =>
  TRIOS.filter((team) => (always === undefined || team.includes(always)) && !teamFault(pack, mechs, team));

function entrantFaults(pack: Pack, entrant: Entrant): string[] {
  const faults = rosterFaults(pack, entrant.mechs).map(({ rule, message }) => `${rule}: ${message}`);
  if (faults.length > 0 || teamsOf(pack, entrant).length > 0) return faults;
  return [`B5: No team with ${entrant.mechs[entrant.always ?? 0]?.name ?? 'that mech'} fits the Team Cap.`];
}

/** Every reason that a batch cannot be played, a sentence each. */
export function batchFaults(batch: Batch): string[] {
  const { rosters, maps, games, seed } = batch;
  const faults = editionsOf(batch).flatMap((edition) => {
    const [pack, called] = [packOf(batch, edition), packNames(batch)[edition]];
    const known = pack.maps.map(({ id }) => id);
    return [
      ...packFaults(pack).map((fault) => `${called} is a draft. ${fault}`),
      ...pack.maps.flatMap((map) => (maps.includes(map.id) ? (mapBar(pack, map) ?? []) : [])),
      ...maps.filter((id) => !known.includes(id)).map((id) => `${called} has no map "${id}", only ${listed(known)}.`),
      ...(typeof rosters === 'string' ? [] : rosters).flatMap((entrant) =>
        entrantFaults(pack, entrant).map((fault) => `${entrant.name} is not legal under ${called}. ${fault}`),
      ),
    ];
  });
  if (maps.length === 0) faults.push(batch.against ? 'There is no map to play in both packs.' : 'Choose a map.');
  if (!Number.isInteger(games) || games < 1 || games > MOST_GAMES) faults.push(`Play 1 to ${MOST_GAMES} games.`);
  if (batch.bots.some(({ budget = 1 }) => !Number.isInteger(budget) || budget < 1 || budget > MOST_BUDGET)) {
    faults.push(`A budget is a whole number from 1 to ${MOST_BUDGET}.`);
  }
  if (seed.trim() === '') faults.push('Give a seed: any text will do.');
  if (seed.length > SEED_LENGTH) faults.push(`A seed has at most ${SEED_LENGTH} characters.`);
  return [...new Set(faults)];
}

/** Sixteen hex digits that tell one value from another. Not proof against forgery. */
export function fingerprint(value: unknown): string {
  const stream = alea(JSON.stringify(value));
  return [stream.int32(), stream.int32()].map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
