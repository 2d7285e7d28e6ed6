import { z } from 'zod';
import { count, positive } from '../../../engine/core/fields';
import { pair } from '../../../engine/core/sideSchemas';
import { crewsRefusal } from '../../../engine/tandem/crew/muster';
import { MOST_CREWS, type ReadyCrew, readyCrewSchema, TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import { type Pack, packSchema } from '../../../engine/tandem/pack/pack';
import { packFaults } from '../../../engine/tandem/pack/packFaults';
import { mapBar } from '../../../engine/tandem/pack/playableMaps';
import type { Tandem } from '../../../engine/tandem/types';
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

export const MODES = ['duel', 'career'] as const;
export type Mode = (typeof MODES)[number];
export const FEWEST_CREWS = 2;
export const DEALT_NAME = 'Dealt crews';

export interface Entrant {
  name: string;
  crews: ReadyCrew[];
}

/**
 * Single duels, or whole careers. The two duels of a pair have one map and the same crews. In a career the first
 * contender always has the crews, and the second is the GM.
 */
export interface Batch extends BatchOf<Tandem, BotName> {
  mode: Mode;
  /** IDs of duel maps, which the pairs take in turn. A career has none. */
  maps: string[];
  /** A career starts at 0. */
  level: number;
  /** Of a career. A duel has as many as its pack says. */
  crews: number;
  /** By contender. One with no roster is dealt fresh crews. */
  rosters: [Entrant | null, Entrant | null];
}

export const batchSchema: z.ZodType<Batch> = z.object({
  ...batchFields<Tandem, BotName>(packSchema, BOT_NAMES),
  mode: z.enum(MODES),
  maps: z.array(z.string()),
  level: count(TOP_LEVEL),
  crews: positive(MOST_CREWS),
  rosters: pair(z.object({ name: z.string(), crews: z.array(readyCrewSchema) }).nullable()),
});

/** A roster may have more crews than a game needs, and then fields its first. */
export const entrantOf = ({ name, crews }: Entrant, needed: number): Entrant => ({
  name,
  crews: crews.slice(0, needed),
});

export const hasRosters = ({ rosters }: Batch): boolean => rosters.some(Boolean);

/** Whether the two contenders of a duel differ. If not, their own win rates say nothing. */
export const isUneven = (batch: Batch): boolean => hasRosters(batch) || botsDiffer(batch);

export const crewsIn = ({ mode, crews }: Pick<Batch, 'mode' | 'crews'>, pack: Pack): number =>
  mode === 'duel' ? pack.numbers.duel.crews : crews;

const { sharedMaps, usualMaps, mapBars, mapFaults } = duelMapChoice<Pack>(mapBar);
export { mapBars, sharedMaps, usualMaps };

export function contenderNames(batch: Batch): [string, string] {
  if (batch.mode === 'career') return ['The crews', 'The GM'];
  const [first, second] = batch.rosters;
  const names = [first?.name ?? DEALT_NAME, second?.name ?? DEALT_NAME] as const;
  return namesOfContenders(batch, hasRosters(batch) ? names : undefined);
}

/** Every reason that a batch cannot be played, a sentence each. */
export function batchFaults(batch: Batch): string[] {
  const { mode, rosters, maps } = batch;
  const faults = editionsOf(batch).flatMap((edition) => {
    const [pack, called] = [packOf(batch, edition), packNames(batch)[edition]];
    const drafts = packFaults(pack).map((fault) => `${called} is a draft. ${fault}`);
    if (drafts.length > 0) return drafts;
    const illegal = ({ name, crews }: Entrant): string[] => {
      const refusal = crewsRefusal(pack, crews, crewsIn(batch, pack), batch.level);
      const under = `at level ${batch.level} under ${called}`;
      return refusal ? [`${name} is not legal ${under}. ${refusal.rule}: ${refusal.message}`] : [];
    };
    return [
      ...mapFaults(maps, pack, called),
      ...(mode === 'career' && pack.missions.length === 0 ? [`${called} has no missions.`] : []),
      ...rosters.flatMap((entrant) => (entrant ? illegal(entrant) : [])),
    ];
  });
  if (mode === 'duel' && maps.length === 0) {
    faults.push(batch.against ? 'There is no map to play in both packs.' : 'Choose a map.');
  }
  return [...new Set([...faults, ...commonFaults(batch)])];
}
