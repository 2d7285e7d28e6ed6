import { type CatalogueItem, idIn } from '../../../engine/ironsprue/build/fitting';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import { type Slot, SLOTS } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import type { CustomItem, Roster } from './roster';
import { sameContents } from '../../../saves/sameContents';
import { standardPack } from './standardPack';
import { isUniqueId } from '../../../saves/uniqueId';

type ItemList = CustomItem['list'];
export type ItemKey = Pick<CustomItem, 'list' | 'id'>;

export const SLOT_LISTS: Record<Slot, ItemList> = {
  chassis: 'chassis',
  legs: 'legs',
  rightArm: 'arms',
  leftArm: 'arms',
  head: 'heads',
  back: 'backs',
  pilot: 'pilots',
  rightHand: 'equipment',
  leftHand: 'equipment',
  rightHandLoad: 'loads',
  leftHandLoad: 'loads',
  backLoad: 'loads',
};

export function itemIn(pack: Pack, { list, id }: ItemKey): CatalogueItem | undefined {
  const items: readonly CatalogueItem[] = pack[list];
  return items.find((item) => item.id === id);
}

export const sameKey = (one: ItemKey, other: ItemKey): boolean => one.list === other.list && one.id === other.id;

/** What mechs name that the standard pack lacks, once each. A custom Back brings the weapon that `backOf` gives it. */
function customKeys(mechs: readonly DraftBuild[], backOf: (key: ItemKey) => CatalogueItem | undefined): ItemKey[] {
  const isCustom = (key: ItemKey): boolean => !itemIn(standardPack, key);
  const fitted = mechs
    .flatMap((mech) => SLOTS.map((slot) => ({ list: SLOT_LISTS[slot], id: idIn(mech, slot) })))
    .filter((key): key is ItemKey => key.id !== null)
    .filter(isCustom);
  const weapons = fitted.flatMap((key): ItemKey[] => {
    const back = key.list === 'backs' ? backOf(key) : undefined;
    return back && 'weapon' in back && back.weapon ? [{ list: 'equipment', id: back.weapon }] : [];
  });
  const keys = [...fitted, ...weapons.filter(isCustom)];
  return keys.filter((key, place) => keys.findIndex((other) => sameKey(key, other)) === place);
}

/** The items of a pack, other than standard ones, that these mechs have. */
export const customItemsOf = (pack: Pack, mechs: readonly DraftBuild[]): CatalogueItem[] =>
  customKeys(mechs, (key) => itemIn(pack, key)).flatMap((key) => itemIn(pack, key) ?? []);

/** One custom item of a roster, set against a pack. */
export interface CustomUse extends ItemKey {
  /** What the roster says that it is. */
  recorded: CustomItem | undefined;
  /** What the pack has under its ID. */
  found: CatalogueItem | undefined;
  /** `other` if that may be a different item which only shares the ID. */
  standing: 'here' | 'absent' | 'other';
}

function standingOf(
  pack: Pack,
  key: ItemKey,
  recorded: CustomItem | undefined,
  rivals: readonly Pack[],
): CustomUse['standing'] {
  const found = itemIn(pack, key);
  if (!found) return 'absent';
  if (isUniqueId(key.id)) return 'here';
  if (!recorded) return rivals.every((rival) => sameContents(itemIn(rival, key) ?? found, found)) ? 'here' : 'other';
  const { from } = recorded;
  // Every pack that the command line makes has the standard pack's ID.
  const samePack = from?.packId === pack.id && pack.id !== standardPack.id;
  return from && (samePack || sameContents(from.item, found)) ? 'here' : 'other';
}

/** A roster that records nothing of an item is taken to mean the pack's, unless one of the `rivals` has another. */
export function customUses(pack: Pack, { mechs, custom = [] }: Roster, rivals: readonly Pack[] = []): CustomUse[] {
  const use = (key: ItemKey): CustomUse => {
    const recorded = custom.find((other) => sameKey(key, other));
    const [found, standing] = [itemIn(pack, key), standingOf(pack, key, recorded, rivals)];
    // A Back is not the one meant if the weapon on it is not.
    const weapon = key.list === 'backs' && found && 'weapon' in found ? found.weapon : undefined;
    const misarmed =
      weapon !== undefined &&
      !itemIn(standardPack, { list: 'equipment', id: weapon }) &&
      use({ list: 'equipment', id: weapon }).standing === 'other';
    return { ...key, recorded, found, standing: misarmed ? 'other' : standing };
  };
  return customKeys(mechs, (key) => meantItem(use(key))).map(use);
}

/** The item as the roster means it, if that is known. */
export const meantItem = ({ standing, found, recorded }: CustomUse): CatalogueItem | undefined =>
  standing === 'here' ? found : recorded?.from?.item;

export function withCustom({ format, version, name, mechs }: Roster, custom: CustomItem[]): Roster {
  return { format, version, name, mechs, ...(custom.length > 0 && { custom }) };
}

/** A record of the pack's own item, which is of its list's kind since it was found there. */
const recordFrom = (pack: Pack, { list, id, found }: CustomUse): CustomItem =>
  ({ list, id, from: { pack: pack.name, packId: pack.id, item: found } }) as CustomItem;

/** An item taken from another pack, and not changed since, is still credited to that pack. */
export const isBorrowed = (pack: Pack, { id, recorded, found }: CustomUse): boolean =>
  isUniqueId(id) &&
  !!recorded?.from &&
  !!found &&
  recorded.from.packId !== pack.id &&
  sameContents(recorded.from.item, found);

/** The roster with a record of each custom item that it has now. `adopts` says which are the pack's, whatever their standing. */
export function withRecords(
  pack: Pack,
  roster: Roster,
  rivals: readonly Pack[] = [],
  adopts: (use: CustomUse) => boolean = () => false,
): Roster {
  return withCustom(
    roster,
    customUses(pack, roster, rivals).flatMap((use) =>
      (use.standing === 'here' && !isBorrowed(pack, use)) || (use.found && adopts(use))
        ? recordFrom(pack, use)
        : (use.recorded ?? []),
    ),
  );
}

/** For a roster from elsewhere: an item that it does not describe is marked, so that none of ours is taken for it. */
export const asReceived = (roster: Roster): Roster =>
  withCustom(
    roster,
    customUses(standardPack, roster).flatMap(
      ({ list, id, recorded }) => recorded ?? (isUniqueId(id) ? [] : { list, id }),
    ),
  );
