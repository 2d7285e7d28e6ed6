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

/** The slots that a mech cannot be fielded without. */
export const NEEDED_SLOTS = ['chassis', 'legs', 'rightArm', 'leftArm', 'head', 'back', 'pilot'] as const;

/** Everything that is chosen for a mech, looks aside. */
export const SLOTS = [...NEEDED_SLOTS, 'rightHand', 'leftHand', 'rightHandLoad', 'leftHandLoad', 'backLoad'] as const;
export type Slot = (typeof SLOTS)[number];
