import { createContext, use } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Swap } from '../../../engine/ironsprue/build/mends';
import type { Slot } from '../../../engine/ironsprue/pack/build';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';

export interface EditorView {
  slot: Slot;
  /** The swap under the pointer. */
  preview: Swap | null;
}

/** What a view of one mech is given: the roster's builds under a pack, and that mech with its place among them. */
export interface MechAtPlace {
  pack: Pack;
  mechs: readonly DraftBuild[];
  place: number;
  build: DraftBuild;
}

/** Whoever holds the mechs that the editor changes: the bench's open roster, or a campaign's pilot. */
export interface Editing {
  view: Pick<StoreApi<EditorView>, 'getState' | 'getInitialState' | 'subscribe'>;
  selectSlot: (slot: Slot) => void;
  previewSwap: (preview: Swap | null) => void;
  makeSwap: (pack: Pack, swap: Swap) => void;
  restyle: (change: Partial<Pick<DraftBuild, 'name' | 'paint' | 'emblem'>>, run?: string) => void;
  replaceMech: (place: number, build: DraftBuild) => void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('This view needs a mech to edit.');
  return editing;
}

export const useEditorView = <V>(select: (view: EditorView) => V): V => useStore(useEditing().view, select);
