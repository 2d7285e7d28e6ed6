import { present } from '../../core/inconsistency';
import type { DraftBuild } from '../pack/buildSchema';
import { type Slot, SLOTS } from '../pack/build';
import type { Pack } from '../pack/pack';
import { lookUp } from './assemble';
import { type CatalogueItem, fit, idIn, itemsFor } from './fitting';
import { type Fault, rosterFaults } from './legality';

/** One slot of one mech, changed. A null item empties it. */
export interface Swap {
  place: number;
  slot: Slot;
  item: CatalogueItem | null;
}

/** Faults are told apart by their mech, except those of the whole roster. */
const identity = ({ code, subject, places }: Fault): string =>
  `${code} ${subject} ${places.length === 1 ? places.join() : ''}`;

export function swapped(pack: Pack, roster: readonly DraftBuild[], { place, slot, item }: Swap): DraftBuild[] {
  return roster.with(place, fit(pack, present(roster[place], 'such mech'), slot, item?.id ?? null));
}

/** The faults that a swap would bring which are not there now. Filling one of several empty slots brings none. */
function faultsBrought(now: readonly Fault[], after: readonly Fault[], { item }: Swap): Fault[] {
  const known = new Set(now.map(identity));
  return after.filter((fault) => !known.has(identity(fault)) && (fault.code !== 'emptySlot' || item === null));
}

/** What would be wrong with a part in its slot, leaving out what is wrong elsewhere whatever the slot holds. */
export function faultsWith(pack: Pack, roster: readonly DraftBuild[], swap: Swap): Fault[] {
  const without = rosterFaults(pack, swapped(pack, roster, { ...swap, item: null }));
  return faultsBrought(without, rosterFaults(pack, swapped(pack, roster, swap)), swap);
}

/** Every single swap that ends a fault and brings no other, the smallest change of Weight first. */
export function mendsOf(pack: Pack, roster: readonly DraftBuild[], fault: Fault, places = fault.places): Swap[] {
  const now = rosterFaults(pack, roster);
  const mends = places.flatMap((place) => {
    const build = present(roster[place], 'such mech');
    const { weight } = lookUp(pack, build);
    return SLOTS.flatMap((slot) => [...itemsFor(pack, build, slot), null].map((item): Swap => ({ place, slot, item })))
      .filter(({ slot, item }) => (item?.id ?? null) !== idIn(build, slot))
      .flatMap((swap) => {
        const after = swapped(pack, roster, swap);
        const left = rosterFaults(pack, after);
        if (left.some((each) => identity(each) === identity(fault)) || faultsBrought(now, left, swap).length > 0)
          return [];
        return [{ swap, change: Math.abs(lookUp(pack, present(after[place], 'such mech')).weight - weight) }];
      });
  });
  return mends.sort((a, b) => a.change - b.change).map(({ swap }) => swap);
}

/** B4, C3. What a swap would take out of other slots. */
export function pushedOut(pack: Pack, roster: readonly DraftBuild[], { place, slot, item }: Swap): CatalogueItem[] {
  const before = present(roster[place], 'such mech');
  const after = fit(pack, before, slot, item?.id ?? null);
  const emptied = SLOTS.filter((other) => other !== slot && idIn(after, other) === null);
  return emptied.flatMap((other) => itemsFor(pack, before, other).filter(({ id }) => id === idIn(before, other)));
}

/** Mends in the order to offer them: those that leave fewest faults, and among them those that push nothing out. */
export function bestFirst(
  pack: Pack,
  roster: readonly DraftBuild[],
  mends: readonly Swap[],
): { swap: Swap; settles: boolean }[] {
  return mends
    .map((swap) => {
      const left = rosterFaults(pack, swapped(pack, roster, swap)).filter(({ places }) => places.includes(swap.place));
      return { swap, left: left.length, losses: pushedOut(pack, roster, swap).length };
    })
    .sort((a, b) => a.left - b.left || a.losses - b.losses)
    .map(({ swap, left }) => ({ swap, settles: left === 0 }));
}
