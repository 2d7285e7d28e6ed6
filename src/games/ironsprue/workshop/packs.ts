import { useShallow } from 'zustand/react/shallow';
import { create } from 'zustand';
import { type PlacedFault, placedFaults } from '../../../engine/ironsprue/build/packFaults';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { standardPack } from '../files/standardPack';
import { autosave, queueWrite, type StorageKey } from '../../../store/autosave';
import { freeName } from '../../../store/freeName';
import { packContentsOf } from '../../../store/library/contents';
import { deleteFile } from '../../../store/library/deleted';
import { dismissFileNotices } from '../../../store/notice';
import type { FileContents } from '../../../store/storage';
import { readSetting, writeSetting } from '../../../store/settings';
import { type UndoStack, undoStack } from '../../../store/undo';
import { ironsprue } from '../files/game';

/** The maps have a screen of their own, and so an undo of their own. */
type PackUndo = Record<'rules' | 'maps', UndoStack<Pack>>;

export const packUndo = (): PackUndo => ({ rules: undoStack(), maps: undoStack() });

/** A designer's pack. It always has the right shape, but it may have faults: it is then a draft. */
export interface KeptPack {
  storageKey: StorageKey;
  pack: Pack;
  undo: PackUndo;
}

/** A stored pack that cannot be read. It stays stored, and can be exported. */
export interface DamagedPack extends FileContents {
  storageKey: StorageKey;
}

interface PackShelf {
  packs: KeptPack[];
  damaged: DamagedPack[];
  /** The ID of the pack that the workshop edits and the rest of the app plays by. */
  chosen: string;
}

/** Each tab has its own choice, and a new tab takes the last one made. */
const CHOSEN = 'chosen pack';

export const usePackShelf = create<PackShelf>(() => ({
  packs: [],
  damaged: [],
  chosen: readSetting('sessionStorage', CHOSEN) ?? readSetting('localStorage', CHOSEN) ?? standardPack.id,
}));

const faults = new WeakMap<Pack, PlacedFault[]>([[standardPack, []]]);

/** `placedFaults`, worked out once for each state of a pack. */
export function faultsOf(pack: Pack): PlacedFault[] {
  const found = faults.get(pack) ?? placedFaults(pack);
  faults.set(pack, found);
  return found;
}

export const isSound = (pack: Pack): boolean => faultsOf(pack).length === 0;

/** The standard pack and every stored sound one. No two have the same ID. */
export const usePacks = (): Pack[] =>
  usePackShelf(useShallow(({ packs }) => [standardPack, ...packs.map(({ pack }) => pack).filter(isSound)]));

export const openIn = ({ packs, chosen }: PackShelf): KeptPack | undefined =>
  packs.find(({ pack }) => pack.id === chosen);

function markChosen(id: string): void {
  writeSetting('sessionStorage', CHOSEN, id);
  writeSetting('localStorage', CHOSEN, id);
  usePackShelf.setState({ chosen: id });
}

export function choose(id: string): void {
  dismissFileNotices();
  markChosen(id);
}

/** A name that no pack has, save `own`. */
export function freePackName(wanted: string, own?: KeptPack): string {
  const others = usePackShelf.getState().packs.filter((other) => other !== own);
  return freeName(wanted, [standardPack.name, ...others.map(({ pack }) => pack.name)]);
}

/** When another tab has changed a pack, this tab's goes on under a new key. It then needs an ID and a name of its own. */
function tellApart(storageKey: StorageKey): void {
  const { packs, chosen } = usePackShelf.getState();
  const entry = packs.find((each) => each.storageKey === storageKey);
  if (!entry) return;
  const own = { id: storageKey.key, name: freePackName(entry.pack.name) };
  keepPack({ ...entry, pack: { ...entry.pack, ...own } });
  if (chosen === entry.pack.id) markChosen(own.id);
}

export const packContents = (pack: Pack): FileContents => packContentsOf(ironsprue, pack);

export function keepPack(entry: KeptPack): void {
  const { storageKey } = entry;
  usePackShelf.setState(({ packs }) => ({
    packs: [entry, ...packs.filter((other) => other.storageKey !== storageKey)],
  }));
  const latest = (): KeptPack => usePackShelf.getState().packs.find((each) => each.storageKey === storageKey) ?? entry;
  let key = storageKey.key;
  autosave(storageKey, () => {
    key = storageKey.key;
    return packContents(latest().pack);
  });
  void queueWrite(() => Promise.resolve(storageKey.key !== key && tellApart(storageKey)));
}

/** Gives its key in Recently deleted. */
export function dropPack(entry: KeptPack | DamagedPack): string {
  const { storageKey } = entry;
  usePackShelf.setState(({ packs, damaged }) => ({
    packs: packs.filter((other) => other.storageKey !== storageKey),
    damaged: damaged.filter((other) => other.storageKey !== storageKey),
  }));
  return deleteFile(storageKey, 'pack' in entry ? packContents(entry.pack) : entry);
}
