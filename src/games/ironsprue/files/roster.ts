import { z } from 'zod';
import { type DraftBuild, draftBuildSchema } from '../../../engine/ironsprue/pack/buildSchema';
import { MOUNTS, ROSTER_SIZE, SLOTS } from '../../../engine/ironsprue/pack/build';
import {
  armSchema,
  backSchema,
  chassisSchema,
  equipmentSchema,
  headSchema,
  legsSchema,
  loadSchema,
  pilotSchema,
} from '../../../engine/ironsprue/pack/catalogue';
import { id, name } from '../../../engine/core/fields';
import { jsonText } from '../../../saves/jsonText';

const customIn = <L extends string, T extends z.ZodType>(
  list: L,
  item: T,
): z.ZodObject<{
  list: z.ZodLiteral<L>;
  id: typeof id;
  from: z.ZodOptional<z.ZodObject<{ pack: typeof name; packId: typeof id; item: T }>>;
}> => z.object({ list: z.literal(list), id, from: z.object({ pack: name, packId: id, item }).optional() });

/** An item that the standard pack lacks. Without `from`, it came in somebody's roster that did not say what it was. */
const customSchema = z.discriminatedUnion('list', [
  customIn('chassis', chassisSchema),
  customIn('heads', headSchema),
  customIn('arms', armSchema),
  customIn('legs', legsSchema),
  customIn('backs', backSchema),
  customIn('equipment', equipmentSchema),
  customIn('loads', loadSchema),
  customIn('pilots', pilotSchema),
]);
export type CustomItem = z.infer<typeof customSchema>;

/** It names parts by ID and holds no pack, so it is read whole whether or not it is legal, or its parts exist. */
export const rosterFileSchema = z.object({
  format: z.literal('ironsprue/roster'),
  version: z.literal(1),
  name,
  mechs: z.array(draftBuildSchema).length(ROSTER_SIZE, `a roster has ${ROSTER_SIZE} mechs`),
  custom: z
    .array(customSchema)
    .max(ROSTER_SIZE * (SLOTS.length + 1))
    .optional(),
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
  return jsonText(file);
}
