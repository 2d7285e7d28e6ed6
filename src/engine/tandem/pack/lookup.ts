import { Inconsistency } from '../../core/inconsistency';
import { memoByIdentity, memoLast } from '../../core/memo';
import type { Pack } from './pack';

type ListName = 'chassis' | 'weapons' | 'modules' | 'orders' | 'enemies' | 'maps';
type Index = { [L in ListName]: ReadonlyMap<string, Pack[L][number]> };

const byId = <T extends { id: string }>(items: readonly T[]): Map<string, T> =>
  new Map(items.map((item) => [item.id, item]));

/** A pack's items by ID. */
export const indexOf = memoLast(
  memoByIdentity((pack: Pack): Index => ({
    chassis: byId(pack.chassis),
    weapons: byId(pack.weapons),
    modules: byId(pack.modules),
    orders: byId(pack.orders),
    enemies: byId(pack.enemies),
    maps: byId(pack.maps),
  })),
);

/** For an ID that has already been checked. */
export function itemOf<L extends ListName>(pack: Pack, list: L, id: string): Pack[L][number] {
  const item = indexOf(pack)[list].get(id);
  if (!item) throw new Inconsistency(`there is no "${id}" among the ${list} of the rules pack`);
  return item;
}
