import { conform } from '../../saves/conform';
import { produce } from '../../saves/packs/produce';
import { type BasePack, valueAt } from '../../saves/packs/values';
import { sameContents } from '../../saves/sameContents';
import { randomId } from '../../saves/uniqueId';
import { storageKeyFor } from '../autosave';
import { explain } from '../files';
import { undelete } from '../library/deleted';
import { record } from '../undo';
import { choosePack } from './choosing';
import { type PackEditor, undoOn } from './packEditor';
import { chosenPack, openIn, packUndo, type StoredPack } from './packStore';
import { dropPack, freePackName, savePack } from './saving';

/** Stores a copy under a name and an ID of its own, and opens it. */
export function copyPack(
  editor: PackEditor,
  original: BasePack,
  wanted = original === editor.standard ? 'My pack' : original.name,
): StoredPack {
  const storageKey = storageKeyFor('packs');
  const pack = { ...original, id: storageKey.key, name: freePackName(editor, wanted) };
  const copy = { storageKey, pack, undo: packUndo() };
  savePack(editor, copy);
  choosePack(editor, pack);
  return copy;
}

/** The rules and the maps are undone apart, so a step puts back only what it changed, and nothing changed since. */
function takeStep(editor: PackEditor, wanted: BasePack, left: BasePack): void {
  const open = openIn(editor.shelf.getState());
  if (!open) return;
  const changed = Object.keys({ ...wanted, ...left }).flatMap((key) => {
    const [to, from, now] = [wanted, left, open.pack].map((pack) => valueAt(pack, [key]));
    return !sameContents(to, from) && sameContents(now, from) ? [[key, to] as const] : [];
  });
  savePack(editor, { ...open, pack: { ...open.pack, ...Object.fromEntries(changed) } });
}

/**
 * Changes the open pack as one step to undo on `tab`, or a new copy if that is one that comes with the game. The recipe changes
 * its draft or returns a whole pack. Edits in a row with the same `run`, such as keystrokes, are one step.
 */
export function editPack<P extends BasePack>(
  editor: PackEditor<P>,
  recipe: (draft: P) => unknown,
  run?: string,
  tab?: string,
): void {
  const before = chosenPack(editor);
  const after = produce(before, recipe as (draft: P) => P | undefined);
  if (sameContents(after, before)) return;
  try {
    conform(editor.description.schema, after, 'rules pack');
  } catch (error) {
    return explain('Nothing was changed.', error);
  }
  const isShipped = editor.shipped?.some(({ id }) => id === before.id);
  const open = (isShipped ? undefined : openIn(editor.shelf.getState())) ?? copyPack(editor, before);
  const name = after.name === before.name ? open.pack.name : freePackName(editor, after.name, open);
  const pack = { ...after, id: open.pack.id, name };
  savePack(editor, { ...open, pack });
  const apply = (wanted: BasePack, left: BasePack): void => takeStep(editor, wanted, left);
  record(undoOn(editor, tab), { from: open.pack, to: pack, apply }, run);
}

/** The standard pack is then open. */
export function deletePack(editor: PackEditor): void {
  const open = openIn(editor.shelf.getState());
  if (!open) return;
  choosePack(editor, editor.standard);
  const key = dropPack(editor, open);
  const restore = (): void => {
    const { packs } = editor.shelf.getState();
    const id = packs.some((other) => other.pack.id === open.pack.id) ? randomId() : open.pack.id;
    const pack = { ...open.pack, id, name: freePackName(editor, open.pack.name) };
    savePack(editor, { ...open, pack });
    choosePack(editor, pack);
  };
  record(undoOn(editor), { from: open.pack, to: open.pack, apply: () => void undelete(key, restore), oneWay: true });
}
