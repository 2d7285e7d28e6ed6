import { z } from 'zod';
import type { Refusal } from '../../../engine/core/refusal';
import { pair } from '../../../engine/core/sideSchemas';
import { type Pack, packSchema } from '../../../engine/overcharge/pack/pack';
import { mapBar } from '../../../engine/overcharge/pack/playableMaps';
import { type Build, buildsSchema, LEAST_PILOTS, MOST_PILOTS } from '../../../engine/overcharge/pack/squad';
import { squadRefusal } from '../../../engine/overcharge/squad/legality';
import type { Overcharge } from '../../../engine/overcharge/types';
import {
  type BatchOf,
  botsDiffer,
  commonFaults,
  editionsOf,
  namesOfContenders,
  packNames,
  packOf,
} from '../../../sim/batch';
import { duelMapChoice } from '../../../sim/duelMaps';
import { batchFields } from '../../../sim/shard';
import { BOT_NAMES, type BotName } from '../bots/names';
import { faultsOf } from '../files/faults';

export const MODES = ['duel', 'sortie'] as const;
export type Mode = (typeof MODES)[number];
export const READY_MADE = 'Ready-made squads';

export interface Entrant {
  name: string;
  builds: Build[];
}

/** Single duels, or whole sorties. In a sortie the first contender always has the squad, and the second is the GM. */
export interface Batch extends BatchOf<Overcharge, BotName> {
  mode: Mode;
  /** IDs of duel maps, which the pairs take in turn. A sortie has none. */
  maps: string[];
  /** By contender. One with no roster draws a ready-made squad for each pair of games. */
  rosters: [Entrant | null, Entrant | null];
}

export const batchSchema: z.ZodType<Batch> = z.object({
  ...batchFields<Overcharge, BotName>(packSchema, BOT_NAMES),
  mode: z.enum(MODES),
  maps: z.array(z.string()),
  rosters: pair(z.object({ name: z.string(), builds: buildsSchema }).nullable()),
});

const { sharedMaps, usualMaps, mapBars, mapFaults } = duelMapChoice<Pack>(mapBar);
export { mapBars, sharedMaps, usualMaps };

/** A squad with more pilots than a duel takes fields its first. */
export const entrantOf = ({ name, builds }: Entrant, mode: Mode, pack: Pack): Entrant => ({
  name,
  builds: mode === 'duel' ? builds.slice(0, pack.numbers.duel.squad) : builds,
});

export function entrantRefusal(entrant: Entrant, mode: Mode, pack: Pack): Refusal | null {
  const { squad } = pack.numbers.duel;
  const [least, most] = mode === 'duel' ? [squad, squad] : [LEAST_PILOTS, MOST_PILOTS];
  return squadRefusal(pack, entrantOf(entrant, mode, pack).builds, least, most);
}

export const hasRosters = ({ rosters }: Batch): boolean => rosters.some(Boolean);

/** Whether the two contenders of a duel differ. If not, their own win rates say nothing. */
export const isUneven = (batch: Batch): boolean => hasRosters(batch) || botsDiffer(batch);

export function contenderNames(batch: Batch): [string, string] {
  const [first, second] = batch.rosters;
  if (batch.mode === 'sortie') return ['The squad', 'The GM'];
  return namesOfContenders(
    batch,
    hasRosters(batch) ? [first?.name ?? READY_MADE, second?.name ?? READY_MADE] : undefined,
  );
}

function packProblems({ mode, maps, rosters }: Batch, pack: Pack, called: string): string[] {
  const drafts = faultsOf(pack).map(({ message }) => `${called} is a draft. ${message}`);
  if (drafts.length > 0) return drafts;
  const fielded = rosters.slice(0, mode === 'duel' ? 2 : 1).flatMap((entrant) => entrant ?? pack.squads);
  return [
    ...mapFaults(maps, pack, called),
    ...(mode === 'sortie' && pack.battles.length === 0 ? [`${called} has no battles for a sortie.`] : []),
    ...(pack.squads.length === 0 && fielded.length < (mode === 'duel' ? 2 : 1)
      ? [`${called} has no ready-made squad.`]
      : []),
    ...fielded.flatMap((entrant) => {
      const refusal = entrantRefusal(entrant, mode, pack);
      return refusal ? [`${entrant.name} is not legal under ${called}. ${refusal.rule}: ${refusal.message}`] : [];
    }),
  ];
}

/** Every reason that a batch cannot be played, a sentence each. */
export function batchFaults(batch: Batch): string[] {
  const faults = editionsOf(batch).flatMap((edition) =>
    packProblems(batch, packOf(batch, edition), packNames(batch)[edition]),
  );
  if (batch.mode === 'duel' && batch.maps.length === 0)
    faults.push(batch.against ? 'There is no map to play in both packs.' : 'Choose a map.');
  return [...new Set([...faults, ...commonFaults(batch)])];
}
