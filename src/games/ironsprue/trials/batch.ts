import { z } from 'zod';
import { pair } from '../../../engine/core/sideSchemas';
import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import { rosterFaults, teamFault, TRIOS } from '../../../engine/ironsprue/build/legality';
import { packFaults } from '../../../engine/ironsprue/build/packFaults';
import { type Build, rosterSchema } from '../../../engine/ironsprue/pack/buildSchema';
import { type Pack, packSchema } from '../../../engine/ironsprue/pack/pack';
import { mapBar, playableMaps, usualPool } from '../../../engine/ironsprue/pack/playableMaps';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { listed } from '../../../saves/words';
import {
  type BatchOf,
  botsDiffer,
  commonFaults,
  editionsOf,
  namesOfContenders,
  packNames,
  packOf,
  pairOf,
} from '../../../sim/batch';
import { batchFields } from '../../../sim/shard';
import { BOT_NAMES, type BotName } from '../bots/names';

export interface Entrant {
  name: string;
  mechs: Build[];
  /** A place in the roster that every drawn team includes, to test one build. */
  always?: number;
}

/** The two games of a pair have one map and the same two teams. */
export interface Batch extends BatchOf<Ironsprue, BotName> {
  /** IDs. The pairs take them in turn. */
  maps: string[];
  /** Whether each side's three mechs are drawn for the pair, so that all trios meet, or picked by its bot. */
  teams: 'drawn' | 'bots';
  /** The pack's kits for both sides, fresh legal builds for each pair, each by turns, or a roster for each contender. */
  rosters: 'kits' | 'random' | 'mixed' | [Entrant, Entrant];
}

const entrantSchema = z.object({ name: z.string(), mechs: rosterSchema, always: z.int().min(0).optional() });

export const batchSchema: z.ZodType<Batch> = z.object({
  ...batchFields<Ironsprue, BotName>(packSchema, BOT_NAMES),
  maps: z.array(z.string()),
  teams: z.enum(['drawn', 'bots']),
  rosters: z.union([z.enum(['kits', 'random', 'mixed']), pair(entrantSchema)]),
});

/** What one game fields. In a mixed batch the pairs alternate, and so do the visits to each map. */
export function rostersIn({ rosters, maps }: Batch, game: number): Exclude<Batch['rosters'], 'mixed'> {
  if (rosters !== 'mixed') return rosters;
  const pair = pairOf(game) - 1;
  return (Math.floor(pair / maps.length) + (pair % maps.length)) % 2 === 0 ? 'kits' : 'random';
}

/** Whether the two contenders differ. If not, their own win rates say nothing. */
export const isDuel = (batch: Batch): boolean => typeof batch.rosters !== 'string' || botsDiffer(batch);

/** The maps that can be played under both packs. */
export const sharedMaps = (pack: Pack, against = pack): GameMap[] =>
  playableMaps(pack).filter(({ id }) => playableMaps(against).some((map) => map.id === id));

/** The maps that a batch plays unless told otherwise: the usual pool of those. */
export const usualMaps = (pack: Pack, against?: Pack): string[] => usualPool(sharedMaps(pack, against));

export function contenderNames(batch: Batch): [string, string] {
  const { rosters } = batch;
  return namesOfContenders(batch, typeof rosters === 'string' ? undefined : [rosters[0].name, rosters[1].name]);
}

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
  const { rosters, maps } = batch;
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
  return [...new Set([...faults, ...commonFaults(batch)])];
}
