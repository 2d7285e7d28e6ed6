import { idIn, itemsFor } from '../../../engine/ironsprue/build/fitting';
import { SLOT_NAMES } from '../../../engine/ironsprue/model/names';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import { type Slot, SLOTS } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { itemName } from '../words/catalogue';
import type { Roster } from '../files/roster';
import { fieldable } from '../bench/rosters';
import type { LabRequest } from './open';

export const EDIT_NAMES = ['New build', 'Old build'] as const;

/** The slots in which two rosters differ, place by place. Names and looks change no game, and do not count. */
export function slotChanges(
  pack: Pack,
  before: readonly DraftBuild[],
  after: readonly DraftBuild[],
): { place: number; text: string }[] {
  const fitted = (build: DraftBuild, slot: Slot): string => {
    const item = itemsFor(pack, build, slot).find(({ id }) => id === idIn(build, slot));
    return item ? itemName(item) : 'nothing';
  };
  return after.flatMap((build, place) => {
    const old = before[place] ?? build;
    return SLOTS.filter((slot) => idIn(old, slot) !== idIn(build, slot)).map((slot) => ({
      place,
      text: `${build.name}, ${SLOT_NAMES[slot]}: ${fitted(old, slot)} → ${fitted(build, slot)}`,
    }));
  });
}

/** A roster against the latest of its past selves that was legal and would play differently, or else why not. */
export function editTrial(pack: Pack, roster: Roster, past: readonly Roster[]): LabRequest | string {
  const after = fieldable(pack, roster);
  if (!after) return 'A draft cannot be tested. Make the roster legal first.';
  for (const earlier of past.toReversed()) {
    const places = [...new Set(slotChanges(pack, earlier.mechs, roster.mechs).map(({ place }) => place))];
    const before = places.length > 0 && fieldable(pack, earlier);
    if (!before) continue;
    const fielded = places.length === 1 ? places[0] : undefined;
    const edited = { ...after, name: EDIT_NAMES[0] };
    const old = { ...before, name: EDIT_NAMES[1] };
    return { kind: 'rosters', pack, rosters: [edited, old], fielded };
  }
  return 'Change a part of a legal roster first. Bots then play the new build against the old.';
}
