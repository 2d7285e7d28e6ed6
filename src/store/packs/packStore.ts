import { createStore, type StoreApi, useStore } from 'zustand';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import type { PackRemark } from '../../saves/packs/format';
import type { BasePack, FieldPath } from '../../saves/packs/values';
import type { StorageKey } from '../autosave';
import { readSetting, writeSetting } from '../settings';
import type { FileContents } from '../storage';
import { type UndoStack, undoStack } from '../undo';

/** The maps have a screen of their own, and so an undo of their own. */
export type PackUndo = Record<'rules' | 'maps', UndoStack<BasePack>>;

export const packUndo = (): PackUndo => ({ rules: undoStack(), maps: undoStack() });

/** A designer's pack. It always has the right shape, but it may have faults: it is then a draft. */
export interface StoredPack<P extends BasePack = BasePack> {
  storageKey: StorageKey;
  pack: P;
  undo: PackUndo;
}

/** A stored pack that cannot be read. It stays stored, and can be exported. */
export interface DamagedPack extends FileContents {
  storageKey: StorageKey;
}

export interface PackShelf<P extends BasePack> {
  packs: StoredPack<P>[];
  damaged: DamagedPack[];
  /** The ID of the pack that the workshop edits and the game plays by. */
  chosen: string;
  /** What waits for the user to say which rules to play by. */
  waiting: { play(pack: P): void } | null;
  /** The value that the workshop is to turn to, as soon as it is open. */
  toMend?: FieldPath;
}

/** A pack besides the standard one that comes with the game. It is fetched and stored when first chosen, and never edited. */
export interface ShippedPack {
  id: string;
  name: string;
  load: () => Promise<{ default: unknown }>;
}

/** One game's packs, and which is chosen. It holds only what playing needs: a `PackEditor` has the rest. */
export interface PackStore<P extends BasePack = BasePack> {
  game: Game<Types & { pack: BasePack }>;
  standard: P;
  shipped?: readonly ShippedPack[];
  /** As in its `PackFormat`. */
  faults(pack: P): PackRemark[];
  /** Begins the name of each setting that the browser keeps, so that games do not share one. */
  settingsPrefix: string;
  shelf: StoreApi<PackShelf<P>>;
}

export function createPackStore<P extends BasePack>(parts: Omit<PackStore<P>, 'shelf'>): PackStore<P> {
  // Each browser tab has its own choice, and a new one takes the last that was made.
  const name = `${parts.settingsPrefix}chosen pack`;
  const chosen = readSetting('sessionStorage', name) ?? readSetting('localStorage', name) ?? parts.standard.id;
  return { ...parts, shelf: createStore<PackShelf<P>>(() => ({ packs: [], damaged: [], chosen, waiting: null })) };
}

/** Makes the choice, and leaves any notice about the last pack in view. */
export function markChosen({ shelf, settingsPrefix }: PackStore, id: string): void {
  writeSetting('sessionStorage', `${settingsPrefix}chosen pack`, id);
  writeSetting('localStorage', `${settingsPrefix}chosen pack`, id);
  shelf.setState({ chosen: id });
}

export const openIn = <P extends BasePack>({ packs, chosen }: PackShelf<P>): StoredPack<P> | undefined =>
  packs.find(({ pack }) => pack.id === chosen);

/** The chosen pack, draft or not, or else the standard one. A game gets its pack from `whenPlayable`. */
export const chosenPack = <P extends BasePack>({ shelf, standard }: PackStore<P>): P =>
  openIn(shelf.getState())?.pack ?? standard;

export const usePack = <P extends BasePack>({ shelf, standard }: PackStore<P>): P =>
  useStore(shelf, openIn)?.pack ?? standard;
