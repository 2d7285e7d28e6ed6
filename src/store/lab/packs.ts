import type { BasePack } from '../../saves/packs/values';
import { isPlayable, useAllPacks, usePackChoice } from '../packs/choosing';
import { type PackStore, type StoredPack, usePack } from '../packs/packStore';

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

/** A pack picked on a tool's form, and the pack that was then chosen for the whole game. Both are IDs. */
export type PickedPack = { id: string; over: string } | null;

/** The pack of a tool's form, which may be a draft. A pick stands until another pack is chosen on any screen. */
export function useToolPack(
  store: PackStore,
  picked: PickedPack,
): { pack: BasePack; pick: (pack: BasePack) => PickedPack } {
  const [chosen, all] = [usePack(store), useAllPacks(store)];
  const pack = (picked?.over === chosen.id ? all.find(({ id }) => id === picked.id) : undefined) ?? chosen;
  return { pack, pick: ({ id }) => ({ id, over: chosen.id }) };
}
