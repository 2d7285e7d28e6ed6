import { Immer } from 'immer';
import { type Pack, packSchema } from '../../../engine/ironsprue/pack/pack';
import { conform } from '../../../saves/conform';
import { sameContents } from '../../../saves/sameContents';
import { standardPack } from '../files/standardPack';
import { storageKeyFor } from '../../../store/autosave';
import { randomId } from '../../../saves/uniqueId';
import { explain } from '../../../store/files';
import { undelete } from '../../../store/library/deleted';
import { record, type UndoStack } from '../../../store/undo';
import { choosePack } from './chosen';
import { dropPack, freePackName, keepPack, type KeptPack, openIn, packUndo, usePackShelf } from './packs';
import { useWorkshopTab, type WorkshopTab } from './tab';

/** Packs are shared with saves, so nothing here may freeze them. */
const { produce } = new Immer({ autoFreeze: false });

/** The pack that is open in the workshop. It may have faults: see `faultsOf`. */
export const useEditedPack = (): Pack => usePackShelf((shelf) => openIn(shelf)?.pack ?? standardPack);
export const editedPack = (): Pack => openIn(usePackShelf.getState())?.pack ?? standardPack;

/** Stores a copy under a name and an ID of its own, and opens it. */
export function copyPack(original: Pack, wanted = original === standardPack ? 'My pack' : original.name): KeptPack {
  const storageKey = storageKeyFor('packs');
  const pack = { ...original, id: storageKey.key, name: freePackName(wanted) };
  const copy = { storageKey, pack, undo: packUndo() };
  keepPack(copy);
  choosePack(pack);
  return copy;
}

/** The standard pack is never edited, so all that it can undo is the deletion that opened it. */
const standardUndo = packUndo();

/** The four tabs that edit the rules are pages of one thing, and share its undo. */
export const undoOn = (tab: WorkshopTab, open: KeptPack | undefined): UndoStack<Pack> =>
  (open?.undo ?? standardUndo)[tab === 'Maps' ? 'maps' : 'rules'];

/** The rules and the maps are undone apart, so a step puts back only what it changed, and nothing changed since. */
function takeStep(wanted: Pack, left: Pack): void {
  const open = openIn(usePackShelf.getState());
  if (!open) return;
  const keys = Object.keys({ ...wanted, ...left }) as (keyof Pack)[];
  const changed = keys.filter(
    (key) => !sameContents(wanted[key], left[key]) && sameContents(open.pack[key], left[key]),
  );
  keepPack({ ...open, pack: { ...open.pack, ...Object.fromEntries(changed.map((key) => [key, wanted[key]])) } });
}

/**
 * Changes the open pack as one step to undo, or a new copy if that is the standard pack. The recipe changes its draft
 * or returns a whole pack. Edits in a row with the same `run`, such as keystrokes or a stroke of paint, are one step.
 */
export function editPack(recipe: (draft: Pack) => unknown, run?: string, tab = useWorkshopTab.getState().tab): void {
  const before = editedPack();
  const after = produce(before, recipe as (draft: Pack) => Pack | undefined);
  if (sameContents(after, before)) return;
  try {
    conform(packSchema, after, 'rules pack');
  } catch (error) {
    return explain('Nothing was changed.', error);
  }
  const open = openIn(usePackShelf.getState()) ?? copyPack(standardPack);
  const name = after.name === before.name ? open.pack.name : freePackName(after.name, open);
  const pack = { ...after, id: open.pack.id, name };
  keepPack({ ...open, pack });
  record(undoOn(tab, open), { from: open.pack, to: pack, apply: takeStep }, run);
}

/** The standard pack is then open. */
export function deletePack(): void {
  const open = openIn(usePackShelf.getState());
  if (!open) return;
  choosePack(standardPack);
  const key = dropPack(open);
  const store = (): void => {
    const { packs } = usePackShelf.getState();
    const id = packs.some((other) => other.pack.id === open.pack.id) ? randomId() : open.pack.id;
    const pack = { ...open.pack, id, name: freePackName(open.pack.name) };
    keepPack({ ...open, pack });
    choosePack(pack);
  };
  const apply = (): void => void undelete(key, store);
  record(undoOn(useWorkshopTab.getState().tab, undefined), { from: open.pack, to: open.pack, apply, oneWay: true });
}
