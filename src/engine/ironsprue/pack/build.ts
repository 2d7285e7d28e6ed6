import { z } from 'zod';
import { id, name } from './fields';

export const ROSTER_SIZE = 4;
export const TEAM_SIZE = 3;

/** C1, in the order that settles ties. */
export const LOCATIONS = ['core', 'head', 'rightArm', 'leftArm', 'legs', 'back'] as const;
export type Location = (typeof LOCATIONS)[number];

export function byLocation<T>(valueAt: (part: Location) => T): Record<Location, T> {
  return {
    core: valueAt('core'),
    head: valueAt('head'),
    rightArm: valueAt('rightArm'),
    leftArm: valueAt('leftArm'),
    legs: valueAt('legs'),
    back: valueAt('back'),
  };
}

/** `values[part]`, which JavaScript engines make several times slower than this when `part` varies. */
export function atLocation<T>(values: Record<Location, T>, part: Location): T {
  if (part === 'core') return values.core;
  if (part === 'head') return values.head;
  if (part === 'legs') return values.legs;
  if (part === 'back') return values.back;
  return part === 'rightArm' ? values.rightArm : values.leftArm;
}

/** Where equipment goes. A two-handed item is listed in one hand, and leaves the other empty. */
export const MOUNTS = ['rightHand', 'leftHand', 'back'] as const;
export type Mount = (typeof MOUNTS)[number];

/** B7. The decorations that a pilot may wear on the mech. */
export const EMBLEMS = ['star', 'bolt', 'skull', 'chevrons', 'moon', 'tally'] as const;
export type Emblem = (typeof EMBLEMS)[number];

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

/** The slots that a mech cannot be fielded without. */
export const NEEDED_SLOTS = ['chassis', 'legs', 'rightArm', 'leftArm', 'head', 'back', 'pilot'] as const;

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

export const isFilled = (draft: DraftBuild): draft is Build => NEEDED_SLOTS.every((slot) => draft[slot] !== null);

/** Everything that is chosen for a mech, looks aside. */
export const SLOTS = [...NEEDED_SLOTS, 'rightHand', 'leftHand', 'rightHandLoad', 'leftHandLoad', 'backLoad'] as const;
export type Slot = (typeof SLOTS)[number];
