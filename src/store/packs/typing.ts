import { readTyped } from '../../saves/packs/shapes';
import { type BasePack, type FieldPath, valueAt } from '../../saves/packs/values';
import { notify } from '../notice';
import { setField } from './items';
import type { PackEditor, Typing } from './packEditor';
import { chosenPack } from './packStore';
import { freePackName } from './saving';

export function typeInto(editor: PackEditor, path: FieldPath, label: string, text: string): void {
  const pack = chosenPack(editor);
  editor.typing.setState({ typing: { pack: pack.id, path, label, over: valueAt(pack, path), text } });
}

export const dropTyping = (editor: PackEditor): void => editor.typing.setState({ typing: null });

export const isLive = ({ pack, path, over }: Typing, edited: BasePack): boolean =>
  pack === edited.id && valueAt(edited, path) === over;

/** The value that some text gives a field, or what is wrong with it. Menus tell packs apart by their names alone. */
export function readTyping(editor: PackEditor, { path, text }: Typing): ReturnType<typeof readTyped> {
  const [pack, name] = [chosenPack(editor), text.trim()];
  const isTaken = path.join() === 'name' && name !== pack.name && freePackName(editor, name) !== name;
  return isTaken ? { error: 'Another pack has that name.' } : readTyped(editor.description.schema, pack, path, text);
}

/** Puts what was typed into the pack. What is wrong stays in its field, and its error is given. */
export function takeTyping(editor: PackEditor): string | undefined {
  const { typing } = editor.typing.getState();
  const read = typing && isLive(typing, chosenPack(editor)) ? readTyping(editor, typing) : null;
  if (typing && read && 'error' in read) return `${typing.label} was not changed to “${typing.text}”. ${read.error}`;
  dropTyping(editor);
  if (typing && read && 'value' in read) setField(editor, typing.path, read.value);
  return undefined;
}

/** For a field that is gone without losing the focus, as after Back or a reload. */
export function settleTyping(editor: PackEditor): void {
  const error = takeTyping(editor);
  dropTyping(editor);
  if (error) notify(error);
}
