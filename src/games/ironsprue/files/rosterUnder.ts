import { type CatalogueItem, idIn, isLoadSlot } from '../../../engine/ironsprue/build/fitting';
import { LOAD_NAMES } from '../../../engine/ironsprue/model/names';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import { MOUNTS, SLOTS } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import {
  type CustomUse,
  customUses,
  isBorrowed,
  type ItemKey,
  meantItem,
  sameKey,
  SLOT_LISTS,
  withCustom,
} from './customItems';
import type { Roster } from './roster';
import { uniqueId } from '../../../saves/uniqueId';

/** The mechs with some IDs replaced. */
export function withIds(mechs: readonly DraftBuild[], idFor: (key: ItemKey) => string): DraftBuild[] {
  return mechs.map((mech) => {
    const next = { ...mech, loads: { ...mech.loads } };
    for (const slot of SLOTS) {
      const id = idIn(mech, slot);
      if (id !== null && !isLoadSlot(slot)) next[slot] = idFor({ list: SLOT_LISTS[slot], id });
    }
    for (const mount of MOUNTS) {
      const id = mech.loads[mount];
      if (id !== undefined) next.loads[mount] = idFor({ list: 'loads', id });
    }
    return next;
  });
}

const nameOf = (item: CatalogueItem): string => ('name' in item ? item.name : `${LOAD_NAMES[item.kind]} load`);

/** Such as "Owl, from Season 1". */
export function describeUse(pack: Pack, use: CustomUse): string {
  const [item, from] = [meantItem(use), use.recorded?.from];
  if (!item) return `${use.id}, from an unnamed pack`;
  const own = use.standing === 'here' && !isBorrowed(pack, use);
  return `${nameOf(item)}, from ${own ? pack.name : (from?.pack ?? '')}`;
}

const LONGEST_ID = 60;

/** What stands in a slot for an item that the pack lacks. It is no item's ID, and it tells a person what is meant. */
export const standInFor = (pack: Pack, use: CustomUse): string =>
  use.standing === 'other' || (use.standing === 'absent' && use.recorded?.from)
    ? describeUse(pack, use).slice(0, LONGEST_ID)
    : use.id;

/**
 * The roster as a pack must judge it. A custom item that the pack lacks is named in words, so that no item which merely
 * shares its ID is worn in its place. It is for showing and fielding, never for storing.
 */
export function rosterUnder(pack: Pack, roster: Roster, rivals: readonly Pack[] = []): Roster {
  const lacking = customUses(pack, roster, rivals).filter(({ standing }) => standing !== 'here');
  if (lacking.length === 0) return roster;
  const mechs = withIds(roster.mechs, (key) => {
    const use = lacking.find((each) => sameKey(each, key));
    return use ? standInFor(pack, use) : key.id;
  });
  return { ...roster, mechs };
}

/** Gives some custom items IDs that no pack has, wherever the roster names them. */
export function withFreshIds(roster: Roster, keys: readonly ItemKey[]): Roster {
  const fresh = keys.map((key) => ({ key, id: uniqueId(key.id) }));
  const idFor = (wanted: ItemKey): string => fresh.find(({ key }) => sameKey(key, wanted))?.id ?? wanted.id;
  const custom = structuredClone(roster.custom ?? []);
  for (const record of custom) {
    record.id = idFor(record);
    const item = record.from?.item;
    if (!item) continue;
    item.id = record.id;
    if ('weapon' in item && item.weapon) item.weapon = idFor({ list: 'equipment', id: item.weapon });
    if ('bond' in item && item.bond) item.bond = idFor({ list: 'pilots', id: item.bond });
  }
  return withCustom({ ...roster, mechs: withIds(roster.mechs, idFor) }, custom);
}
