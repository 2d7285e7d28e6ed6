import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { type Path, valueAt } from '../words/pack/fieldNames';
import { readTyped } from '../words/pack/shapes';
import { notify } from '../../../store/notice';
import { tabStore } from '../../../store/tabStore';
import { editedPack } from './editing';
import { setField } from './entries';
import { freePackName } from './packs';

/** Text in a field of the workshop that is not yet in the pack. It counts only while the value is still `over`. */
interface Typing {
  pack: string;
  path: Path;
  label: string;
  over: unknown;
  text: string;
}

export const useTyping = tabStore<{ typing: Typing | null }>('workshop typing', { typing: null });

export function typeInto(path: Path, label: string, text: string): void {
  const pack = editedPack();
  useTyping.setState({ typing: { pack: pack.id, path, label, over: valueAt(pack, path), text } });
}

export const dropTyping = (): void => useTyping.setState({ typing: null });

export const isLive = ({ pack, path, over }: Typing, edited = editedPack()): boolean =>
  pack === edited.id && valueAt(edited, path) === over;

/** The value that some text gives a field, or what is wrong with it. Menus tell packs apart by their names alone. */
export function readTyping(pack: Pack, { path, text }: Typing): ReturnType<typeof readTyped> {
  const name = text.trim();
  const isTaken = path.join() === 'name' && name !== pack.name && freePackName(name) !== name;
  return isTaken ? { error: 'Another pack has that name.' } : readTyped(pack, path, text);
}

/** Puts what was typed into the pack. What is wrong stays in its field, and its error is given. */
export function takeTyping(): string | undefined {
  const { typing } = useTyping.getState();
  const read = typing && isLive(typing) ? readTyping(editedPack(), typing) : null;
  if (typing && read && 'error' in read) return `${typing.label} was not changed to “${typing.text}”. ${read.error}`;
  dropTyping();
  if (typing && read && 'value' in read) setField(typing.path, read.value);
  return undefined;
}

/** For a field that is gone without losing the focus, as after Back or a reload. */
export function settleTyping(): void {
  const error = takeTyping();
  dropTyping();
  if (error) notify(error);
}
