import { z } from 'zod';
import { type DraftBuild, draftBuildSchema, ROSTER_SIZE } from '../engine/pack/build';
import { name } from '../engine/pack/fields';

/** It names parts by ID and holds no pack, so it is read whole whether or not it is legal, or its parts exist. */
export const rosterFileSchema = z.object({
  format: z.literal('ironsprue/roster'),
  version: z.literal(1),
  name,
  mechs: z.array(draftBuildSchema).length(ROSTER_SIZE, `a roster has ${ROSTER_SIZE} mechs`),
});
export type Roster = z.infer<typeof rosterFileSchema>;

export const rosterOf = (called: string, mechs: readonly DraftBuild[]): Roster => ({
  format: 'ironsprue/roster',
  version: 1,
  name: called,
  mechs: [...mechs],
});

/** The schema puts the fields in one order, so equal rosters are equal text. */
export const writeRoster = (roster: Roster): string => `${JSON.stringify(rosterFileSchema.parse(roster), null, 2)}\n`;
