import type { BasePack } from '../../saves/packs/values';
import { isPlayable, usePackChoice } from '../packs/choosing';
import type { PackStore, StoredPack } from '../packs/packStore';

/** A pack that a Lab's form holds, as it now stands in the workshop. */
export const latestOf = <P extends BasePack>(stored: readonly StoredPack<P>[], pack: P): P =>
  stored.find((each) => each.pack.id === pack.id)?.pack ?? pack;

/** Whether a form that holds `pack` stands on the chosen pack, and that is a draft or missing. */
export function useIsPackBarred(store: PackStore, pack: BasePack | null): boolean {
  const choice = usePackChoice(store);
  return !isPlayable(store, choice) && (pack === null || pack.id === choice?.id);
}

/** From now on, choosing another pack on any screen puts the form back on the chosen pack and its usual maps. */
export function followChosenPack({ shelf }: PackStore, set: (reset: { pack: null; maps: null }) => void): void {
  shelf.subscribe(({ chosen }, before) => {
    if (chosen !== before.chosen) set({ pack: null, maps: null });
  });
}
