import { z } from 'zod';
import { type DraftBuild, draftBuildSchema, MOUNTS, ROSTER_SIZE } from '../engine/pack/build';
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

/** Fields and loads are put in one order, so equal rosters are equal text. */
export function writeRoster(roster: Roster): string {
  const file = rosterFileSchema.parse(roster);
  for (const mech of file.mechs) mech.loads = Object.fromEntries(MOUNTS.map((mount) => [mount, mech.loads[mount]]));
  return `${JSON.stringify(file, null, 2)}\n`;
}
