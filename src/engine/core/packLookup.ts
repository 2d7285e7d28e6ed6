import { Inconsistency } from './inconsistency';
import { memoByIdentity, memoLast } from './memo';

type Lists<L extends string> = Record<L, readonly { id: string }[]>;
type Index<P extends Lists<L>, L extends string> = { [K in L]: ReadonlyMap<string, P[K][number]> };

export interface PackLookup<P extends Lists<L>, L extends string> {
  /** A pack's items by ID. */
  indexOf: (pack: P) => Index<P, L>;
  /** For an ID that has already been checked. */
  itemOf: <K extends L>(pack: P, list: K, id: string) => P[K][number];
}

export function packLookup<P extends Lists<L>, L extends string>(lists: readonly L[]): PackLookup<P, L> {
  const indexOf = memoLast(
    memoByIdentity((pack: P) => {
      const maps = lists.map((list) => [list, new Map(pack[list].map((item) => [item.id, item]))]);
      return Object.fromEntries(maps) as Index<P, L>;
    }),
  );
  return {
    indexOf,
    itemOf(pack, list, id) {
      const item = indexOf(pack)[list].get(id);
      if (!item) throw new Inconsistency(`there is no "${id}" among the ${list} of the rules pack`);
      return item;
    },
  };
}
