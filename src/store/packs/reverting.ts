import type { PackChange } from '../../saves/packs/changes';
import { produce } from '../../saves/packs/produce';
import type { BasePack } from '../../saves/packs/values';
import { notify } from '../notice';
import type { PackDescription, PackTrouble } from './description';
import { editPack } from './editing';
import type { PackEditor } from './packEditor';
import { chosenPack } from './packStore';

const MOST_NAMED = 4;

const revertAll =
  (changes: readonly PackChange[]) =>
  (draft: BasePack): void =>
    changes.forEach(({ revert }) => revert(draft));

const troublesOf = (description: PackDescription, pack: BasePack): PackTrouble[] =>
  description.troubles?.(pack) ?? description.faults(pack).map(({ message }) => ({ key: message, message }));

/** One change, and as few others as must be reverted with it so that nothing new breaks. */
function revertedTogether(
  description: PackDescription,
  pack: BasePack,
  changes: readonly PackChange[],
  wanted: PackChange,
): PackChange[] {
  const old = new Set(troublesOf(description, pack).map(({ key }) => key));
  const withTied = (taken: readonly PackChange[]): PackChange[] => [
    ...new Set(
      taken.flatMap((change) => [change, ...changes.filter((other) => description.revertsWith?.(change, other))]),
    ),
  ];
  const broken = (taken: readonly PackChange[]): string[] =>
    troublesOf(description, produce(pack, revertAll(withTied(taken)))).flatMap(({ key, message }) =>
      old.has(key) ? [] : message,
    );
  let taken = [wanted];
  for (let left = broken(taken); left.length > 0 && taken.length < changes.length; left = broken(taken)) {
    const others = changes.filter((change) => !taken.includes(change));
    // A change that alters a trouble is tied to it, even if it takes several to end it.
    const [best] = others
      .map((change) => ({ change, then: broken([...taken, change]) }))
      .filter(({ then }) => left.some((trouble) => !then.includes(trouble)))
      .sort((a, b) => a.then.length - b.then.length);
    taken = [...taken, ...(best ? [best.change] : others)];
  }
  for (const change of taken.slice(1).reverse()) {
    const fewer = taken.filter((other) => other !== change);
    if (broken(fewer).length === 0) taken = fewer;
  }
  return withTied(taken);
}

/** Reverts the change at this place in the open pack's list, with those that hang on it, as one step to undo. */
export function revertChange(editor: PackEditor, place: number): void {
  const [{ description }, pack] = [editor, chosenPack(editor)];
  const changes = description.changes(description.standard, pack);
  const wanted = changes[place];
  if (!wanted) return;
  const taken = revertedTogether(description, pack, changes, wanted);
  editPack(editor, revertAll(taken));
  const others = taken.slice(1).map(({ text }) => text);
  const more = others.length > MOST_NAMED ? [`and ${others.length - MOST_NAMED} more`] : [];
  if (others.length > 0)
    notify(`Reverted with it, since they go together: ${[...others.slice(0, MOST_NAMED), ...more].join('; ')}.`);
}
