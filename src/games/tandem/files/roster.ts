import { z } from 'zod';
import { count, name } from '../../../engine/core/fields';
import type { Refusal } from '../../../engine/core/refusal';
import { loadoutRefusal, planFaults } from '../../../engine/tandem/crew/legality';
import { MOST_CREWS, type ReadyCrew, readyCrewSchema, TOP_LEVEL } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { jsonText } from '../../../saves/jsonText';

const SIZE = `a roster has from 1 to ${MOST_CREWS} crews`;

/** It names items by ID and holds no pack, so it is read whole whether or not it is legal, or its items exist. */
export const rosterSchema = z.object({
  format: z.literal('ironsprue/roster'),
  version: z.literal(1),
  system: z.literal('tandem'),
  name,
  level: count(TOP_LEVEL),
  crews: z.array(readyCrewSchema).min(1, SIZE).max(MOST_CREWS, SIZE),
});
export type Roster = z.infer<typeof rosterSchema>;

export const rosterOf = (called: string, level: number, crews: readonly ReadyCrew[]): Roster => ({
  format: 'ironsprue/roster',
  version: 1,
  system: 'tandem',
  name: called,
  level,
  crews: [...crews],
});

/** Fields are put in one order, so equal rosters are equal text. */
export const writeRoster = (roster: Roster): string => jsonText(rosterSchema.parse(roster));

/** T19, T30. All that keeps a crew out of a duel at this level. */
export function crewFaults(pack: Pack, crew: ReadyCrew, level: number): Refusal[] {
  const orders = loadoutRefusal(pack, crew.orders, level);
  return [...planFaults(pack, crew, level, level), ...(orders ? [orders] : [])];
}

/** Every crew's faults, each under its Pilot's name. */
export const rosterFaults = (pack: Pack, { crews, level }: Roster): Refusal[] =>
  crews.flatMap((crew) =>
    crewFaults(pack, crew, level).map((fault) => ({
      ...fault,
      message: `${crew.pilot.name}'s crew: ${fault.message}`,
    })),
  );
