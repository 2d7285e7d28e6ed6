import { autosave, queueWrite, type StorageKey } from '../autosave';
import { freeName } from '../freeName';
import { packContentsOf } from '../library/contents';
import { deleteFile } from '../library/deleted';
import { type DamagedPack, markChosen, type PackStore, type StoredPack } from './packStore';

/** A name that no pack has, save `own`. */
export function freePackName({ shelf, standard }: PackStore, wanted: string, own?: StoredPack): string {
  const others = shelf.getState().packs.filter((other) => other !== own);
  return freeName(wanted, [standard.name, ...others.map(({ pack }) => pack.name)]);
}

const storedUnder = ({ shelf }: PackStore, storageKey: StorageKey): StoredPack | undefined =>
  shelf.getState().packs.find((each) => each.storageKey === storageKey);

/** When another tab has changed a pack, this tab's goes on under a new key. It then needs an ID and a name of its own. */
function tellApart(store: PackStore, storageKey: StorageKey): void {
  const stored = storedUnder(store, storageKey);
  if (!stored) return;
  const own = { id: storageKey.key, name: freePackName(store, stored.pack.name) };
  savePack(store, { ...stored, pack: { ...stored.pack, ...own } });
  if (store.shelf.getState().chosen === stored.pack.id) markChosen(store, own.id);
}

export function savePack(store: PackStore, stored: StoredPack): void {
  const { storageKey } = stored;
  store.shelf.setState(({ packs }) => ({
    packs: [stored, ...packs.filter((other) => other.storageKey !== storageKey)],
  }));
  let key = storageKey.key;
  autosave(storageKey, () => {
    key = storageKey.key;
    return packContentsOf(store.game, (storedUnder(store, storageKey) ?? stored).pack);
  });
  void queueWrite(() => Promise.resolve(storageKey.key !== key && tellApart(store, storageKey)));
}

/** Gives its key in Recently deleted. */
export function dropPack(store: PackStore, stored: StoredPack | DamagedPack): string {
  const isOther = ({ storageKey }: StoredPack | DamagedPack): boolean => storageKey !== stored.storageKey;
  store.shelf.setState(({ packs, damaged }) => ({ packs: packs.filter(isOther), damaged: damaged.filter(isOther) }));
  return deleteFile(stored.storageKey, 'pack' in stored ? packContentsOf(store.game, stored.pack) : stored);
}
