import type { BasePack } from '../../saves/packs/values';
import { storageKeyFor } from '../autosave';
import { NOT_FETCHED, warn } from '../notice';
import { useAllPacks } from './choosing';
import { loadPacks } from './loading';
import { type PackStore, packUndo, type ShippedPack } from './packStore';
import { freePackName, savePack } from './saving';

/** Puts a shipped pack among the stored ones, unless another tab has. */
export async function fetchShipped<P extends BasePack>(store: PackStore<P>, { id, load }: ShippedPack): Promise<P> {
  const [file] = await Promise.all([load(), loadPacks(store)]);
  const stored = store.shelf.getState().packs.find(({ pack }) => pack.id === id);
  if (stored) return stored.pack;
  const read = store.game.rules.schemas.pack.parse(file.default) as P;
  const pack = { ...read, name: freePackName(store, read.name) };
  savePack(store, { storageKey: storageKeyFor('packs'), pack, undo: packUndo() });
  return pack;
}

/** A menu's item for each shipped pack that is not yet among the stored ones. */
export function useShippedItems<P extends BasePack>(
  store: PackStore<P>,
  choose: (pack: P) => void,
): { label: string; note: string; run: () => void }[] {
  const packs = useAllPacks(store);
  return (store.shipped ?? [])
    .filter(({ id }) => !packs.some((pack) => pack.id === id))
    .map((shipped) => ({
      label: shipped.name,
      note: 'An earlier edition of the rules',
      run: () => void fetchShipped(store, shipped).then(choose, () => warn(NOT_FETCHED)),
    }));
}
