import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { CATALOGUE_TABLES, type CatalogueTable, rowsOf } from '../words/pack/tables';
import { sameContents } from '../../../saves/sameContents';
import { editedMap, openMap } from './maps/editor';
import { sandboxUndo } from './sandbox/sandboxStore';
import { redo, undo, type UndoStack } from '../../../store/undo';
import { editedPack, undoOn } from './editing';
import { openIn, usePackShelf } from './packs';
import { useCataloguePlace } from './place';
import { openWorkshopTab, useWorkshopTab, type WorkshopTab } from './tab';

function showMap(before: Pack, after: Pack): void {
  const changed = after.maps.filter((map) => !before.maps.some((other) => sameContents(map, other)));
  if (changed[0] && !changed.includes(editedMap())) openMap(changed[0].id);
}

function showRules(before: Pack, after: Pack, tab: WorkshopTab): void {
  const differs = (part: (pack: Pack) => unknown): boolean => !sameContents(part(before), part(after));
  const entries = (pack: Pack, table: CatalogueTable): unknown => rowsOf(pack, table).map(({ entry }) => entry);
  const tables = CATALOGUE_TABLES.filter((table) => differs((pack) => entries(pack, table)));
  const tabs = [
    ...(differs(({ numbers, options }) => [numbers, options]) ? ['Numbers'] : []),
    ...(tables.length > 0 ? ['Catalogue'] : []),
    ...(differs(({ kits }) => kits) ? ['Kits'] : []),
  ];
  if (tabs[0] && !tabs.includes(tab)) openWorkshopTab(tabs[0]);
  if (tables[0] && !tables.includes(useCataloguePlace.getState().table))
    useCataloguePlace.setState({ table: tables[0], open: undefined });
}

/** Takes a step, and turns to the map, tab or table that it changes, so that nothing changes unseen. */
function travel(move: <T>(stack: UndoStack<T>) => void): void {
  const { tab } = useWorkshopTab.getState();
  if (tab === 'Sandbox') return move(sandboxUndo);
  const before = editedPack();
  move(undoOn(tab, openIn(usePackShelf.getState())));
  const after = editedPack();
  if (after.id !== before.id) return;
  if (tab === 'Maps') showMap(before, after);
  else if (tab !== 'Spreadsheets') showRules(before, after, tab);
}

export const undoInWorkshop = (): void => travel(undo);
export const redoInWorkshop = (): void => travel(redo);
