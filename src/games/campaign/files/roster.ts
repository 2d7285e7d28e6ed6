import { z } from 'zod';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { newSheetFault } from '../../../engine/campaign/company/legality';
import { type Sheet, sheetSchema } from '../../../engine/campaign/pack/sheet';
import { name } from '../../../engine/core/fields';
import type { Refusal } from '../../../engine/core/refusal';
import { MOST_MECHS } from '../../../engine/ironsprue/battle/setup';
import { jsonText } from '../../../saves/jsonText';
import { type Edited, type FileInput, readAs, readEdited } from '../../../saves/readFile';
import { campaign } from './game';

const SIZE = `a company has from 1 to ${MOST_MECHS} pilots`;

/** A company of new pilots. It names its items by ID, and opens as a draft under a pack that lacks them. */
const rosterSchema = z.object({
  format: z.literal('ironsprue/roster'),
  version: z.literal(1),
  system: z.literal('campaign'),
  name,
  pilots: z.array(sheetSchema).min(1, SIZE).max(MOST_MECHS, SIZE),
});
export type Roster = z.infer<typeof rosterSchema>;

export function rosterOf({ company, pilots }: { company: string; pilots: readonly Sheet[] }): Roster {
  return { format: 'ironsprue/roster', version: 1, system: 'campaign', name: company, pilots: [...pilots] };
}

export const readRosterFile = (file: FileInput): Edited<Roster> =>
  readEdited(readAs('roster', file, campaign), rosterSchema);

export const writeRoster = (roster: Roster): string => jsonText(rosterSchema.parse(roster));

/** N10 to N13. For each pilot, why they could not begin a campaign with the rest. */
export const pilotFaults = (pack: Pack, pilots: readonly Sheet[]): (Refusal | null)[] =>
  pilots.map((sheet, place) => newSheetFault(pack, sheet, pilots.toSpliced(place, 1)));
