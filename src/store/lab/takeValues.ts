import { withoutAims } from '../../engine/core/aims';
import { type BasePack, setValueAt } from '../../saves/packs/values';
import { type Assignment, settingsIn, type SettingValue, withValues } from '../../sim/studies/settings/settings';
import { notify } from '../notice';
import { tabWith } from '../packs/description';
import { editPack } from '../packs/editing';
import { type PackEditor, undoOn } from '../packs/packEditor';
import { chosenPack } from '../packs/packStore';
import { undo } from '../undo';

/** A value that a study offers, for a setting by its ID. */
export interface Offer {
  setting: string;
  value: SettingValue;
}

/** Those of the offers whose settings a pack has. */
const assignmentsIn = ({ description }: PackEditor, pack: BasePack, offers: readonly Offer[]): Assignment[] =>
  offers.flatMap(({ setting: id, value }) => {
    const setting = settingsIn(description, pack).find((each) => each.id === id);
    return setting ? { setting, value } : [];
  });

export function hasValues(editor: PackEditor, pack: BasePack, offers: readonly Offer[]): boolean {
  const found = assignmentsIn(editor, pack, offers);
  return found.length === offers.length && found.every(({ setting, value }) => (setting.value ?? false) === value);
}

/** With these values, how a pack's rules would still differ from those that were `played`, a phrase each. */
export function otherChanges(editor: PackEditor, played: BasePack, pack: BasePack, offers: readonly Offer[]): string[] {
  const given = (each: BasePack): BasePack => withoutAims(withValues(each, assignmentsIn(editor, each, offers)));
  return editor.description.changes(given(played), given(pack)).map(({ text }) => text);
}

/** Puts values into the chosen pack as one step to undo, and gives the function that undoes it. */
export function takeValues(editor: PackEditor, offers: readonly Offer[]): (() => void) | undefined {
  const before = chosenPack(editor);
  const found = assignmentsIn(editor, before, offers);
  if (found.length < offers.length) {
    notify(`${before.name} no longer has that number. Nothing was changed.`);
    return undefined;
  }
  const tab = tabWith(editor.description, found[0]?.setting.path[0]);
  const recipe = (draft: BasePack): void =>
    found.forEach(({ setting, value }) => setValueAt(draft, setting.path, value));
  editPack(editor, recipe, undefined, tab);
  return chosenPack(editor) === before ? undefined : () => undo(undoOn(editor, tab));
}
