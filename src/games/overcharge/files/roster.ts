import { z } from 'zod';
import { name } from '../../../engine/core/fields';
import type { Refusal } from '../../../engine/core/refusal';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { type Build, buildSchema, LEAST_PILOTS, MOST_PILOTS } from '../../../engine/overcharge/pack/squad';
import { buildFaults } from '../../../engine/overcharge/squad/legality';
import { jsonText } from '../../../saves/jsonText';
import { type Edited, type FileInput, readAs, readEdited } from '../../../saves/readFile';
import { overcharge } from './game';

const SIZE = `a roster has from ${LEAST_PILOTS} to ${MOST_PILOTS} builds`;

/** A squad. It names its items by ID, and opens as a draft under a pack that lacks them. */
const rosterSchema = z.object({
  format: z.literal('ironsprue/roster'),
  version: z.literal(1),
  system: z.literal('overcharge'),
  name,
  builds: z.array(buildSchema).min(LEAST_PILOTS, SIZE).max(MOST_PILOTS, SIZE),
});
export type Roster = z.infer<typeof rosterSchema>;

export function rosterOf(called: string, builds: readonly Build[]): Roster {
  return { format: 'ironsprue/roster', version: 1, system: 'overcharge', name: called, builds: [...builds] };
}

export const readRosterFile = (file: FileInput): Edited<Roster> =>
  readEdited(readAs('roster', file, overcharge), rosterSchema);

export const writeRoster = (roster: Roster): string => jsonText(rosterSchema.parse(roster));

/** O2. Every build's faults, each under its mech's name. */
export const rosterFaults = (pack: Pack, { builds }: Pick<Roster, 'builds'>): Refusal[] =>
  builds.flatMap((build) =>
    buildFaults(pack, build).map((fault) => ({ ...fault, message: `${build.name}: ${fault.message}` })),
  );
