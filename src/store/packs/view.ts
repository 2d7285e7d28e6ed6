import { type BasePack, type FieldPath, valueAt } from '../../saves/packs/values';
import { sameContents } from '../../saves/sameContents';
import { goTo } from '../screen';
import { writeSetting } from '../settings';
import type { UndoMove } from '../undo';
import { rowsOf, tabWith } from './description';
import { type PackEditor, undoOn } from './packEditor';
import { chosenPack } from './packStore';

export function openTab({ view, settingsPrefix }: PackEditor, tab: string): void {
  writeSetting('sessionStorage', `${settingsPrefix}workshop`, tab);
  view.setState({ tab });
}

export function openWorkshop(editor: PackEditor, tab: string): void {
  openTab(editor, tab);
  goTo('workshop', editor.game.rules.system);
}

/** Turns the workshop to the tab, and the item, where a value of the pack is edited. */
export function showValue(editor: PackEditor, [key, at]: FieldPath): void {
  const { tables } = editor.description;
  const rows = tables.filter(({ list }) => list === key).flatMap((table) => rowsOf(chosenPack(editor), table));
  const [row, first] = [rows.find(({ place }) => place === at), tables.find(({ list }) => list === key)];
  if (row) editor.view.setState({ table: row.table, open: row.item.id });
  else if (first) editor.view.setState({ table: first });
  const tab = tabWith(editor.description, key);
  if (tab) openTab(editor, tab);
}

/** Undoes or redoes a step, and turns to the tab and the table that it changes, so that nothing changes unseen. */
export function stepPack(editor: PackEditor, move: UndoMove): void {
  const [{ tab, table }, before] = [editor.view.getState(), chosenPack(editor)];
  move(undoOn(editor));
  const [after, mapsTab] = [chosenPack(editor), tabWith(editor.description, 'maps')];
  if (after.id !== before.id || tab === mapsTab || tab === editor.description.sheetsTab) return;
  const differs = (part: (pack: BasePack) => unknown): boolean => !sameContents(part(before), part(after));
  const tabs = Object.entries(editor.description.tabs).flatMap(([name, keys]) =>
    name !== mapsTab && differs((pack) => keys.map((key) => valueAt(pack, [key]))) ? name : [],
  );
  const tables = editor.description.tables.filter((each) =>
    differs((pack) => rowsOf(pack, each).map(({ item }) => item)),
  );
  if (tabs[0] && !tabs.includes(tab)) openTab(editor, tabs[0]);
  if (tables[0] && !tables.includes(table)) editor.view.setState({ table: tables[0], open: undefined });
}
