import { z } from 'zod';
import { EMBLEMS, MOUNTS, ROSTER_SIZE } from './build';
import { id, name } from '../../core/fields';

/** B2. A mech as the IDs of its parts. */
export const buildSchema = z.object({
  name,
  pilot: id,
  chassis: id,
  head: id,
  rightArm: id,
  leftArm: id,
  legs: id,
  back: id,
  rightHand: id.nullable(),
  leftHand: id.nullable(),
  loads: z.partialRecord(z.enum(MOUNTS), id),
  /** B7. The colour of the trim; the armor plates wear the team's. */
  paint: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #d9a521')
    .optional(),
  emblem: z.enum(EMBLEMS).optional(),
});
export type Build = z.infer<typeof buildSchema>;

export const rosterSchema = z.array(buildSchema).length(ROSTER_SIZE, `a roster has ${ROSTER_SIZE} mechs`);

/** B6. `plan` says how it wins. */
export const readyRosterSchema = z.object({ id, name, plan: z.string().max(600), mechs: rosterSchema });
export type ReadyRoster = z.infer<typeof readyRosterSchema>;

/** A build on the bench, which may still have empty slots. */
export const draftBuildSchema = buildSchema.extend({
  pilot: id.nullable(),
  chassis: id.nullable(),
  head: id.nullable(),
  rightArm: id.nullable(),
  leftArm: id.nullable(),
  legs: id.nullable(),
  back: id.nullable(),
});
export type DraftBuild = z.infer<typeof draftBuildSchema>;
