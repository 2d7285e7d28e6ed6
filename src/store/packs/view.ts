import { type BasePack, type FieldPath, valueAt } from '../../saves/packs/values';
import { sameContents } from '../../saves/sameContents';
import { goTo } from '../screen';
import { writeSetting } from '../settings';
import type { UndoMove } from '../undo';
import { rowsOf } from './description';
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
  const { tables, tabs } = editor.description;
  const rows = tables.filter(({ list }) => list === key).flatMap((table) => rowsOf(chosenPack(editor), table));
  const row = rows.find(({ place }) => place === at);
  if (row) editor.view.setState({ table: row.table, open: row.item.id });
  const tab = Object.keys(tabs).find((name) => tabs[name]?.includes(String(key)));
  if (tab) openTab(editor, tab);
}

/** Undoes or redoes a step, and turns to the tab and the table that it changes, so that nothing changes unseen. */
export function stepPack(editor: PackEditor, move: UndoMove): void {
  const [{ tab, table }, before] = [editor.view.getState(), chosenPack(editor)];
  move(undoOn(editor));
  const after = chosenPack(editor);
  if (after.id !== before.id || tab === 'Maps' || tab === 'Spreadsheets') return;
  const differs = (part: (pack: BasePack) => unknown): boolean => !sameContents(part(before), part(after));
  const tabs = Object.entries(editor.description.tabs).flatMap(([name, keys]) =>
    name !== 'Maps' && differs((pack) => keys.map((key) => valueAt(pack, [key]))) ? name : [],
  );
  const tables = editor.description.tables.filter((each) =>
    differs((pack) => rowsOf(pack, each).map(({ item }) => item)),
  );
  if (tabs[0] && !tabs.includes(tab)) openTab(editor, tabs[0]);
  if (tables[0] && !tables.includes(table)) editor.view.setState({ table: tables[0], open: undefined });
}
