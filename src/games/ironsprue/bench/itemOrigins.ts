import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { type CustomUse, customUses, sameKey, withRecords } from '../files/customItems';
import type { Roster } from '../files/roster';
import { rosterUnder, standInFor, withIds } from '../files/rosterUnder';
import { packStore } from '../workshop/packs';

/** A roster that does not say where an item came from could mean it from any of these. */
export const storedPacks = (): Pack[] => packStore.shelf.getState().packs.map(({ pack }) => pack);

export const usesOf = (pack: Pack, roster: Roster): CustomUse[] => customUses(pack, roster, storedPacks());

/** `rosterUnder`, among this browser's packs. */
export const resolveRoster = (pack: Pack, roster: Roster): Roster => rosterUnder(pack, roster, storedPacks());

/** The roster with its custom items described as the pack now has them. */
export const withItemRecords = (pack: Pack, roster: Roster): Roster => withRecords(pack, roster, storedPacks());

/** The same after an edit. What the edit fitted is the pack's own, and a stand-in copied with a mech is its item again. */
export function afterEdit(pack: Pack, before: Roster, after: Roster): Roster {
  const had = usesOf(pack, before);
  const mechs = withIds(
    after.mechs,
    ({ list, id }) => had.find((use) => use.list === list && standInFor(pack, use) === id)?.id ?? id,
  );
  return withRecords(pack, { ...after, mechs }, storedPacks(), (use) => !had.some((old) => sameKey(old, use)));
}
