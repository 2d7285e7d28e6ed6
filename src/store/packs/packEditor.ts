import { createStore, type StoreApi } from 'zustand';
import type { BasePack, FieldPath } from '../../saves/packs/values';
import type { SheetSource } from '../../saves/sheets/source';
import { readSetting } from '../settings';
import { tabStore } from '../tabStore';
import type { UndoStack } from '../undo';
import { type CatalogueTable, type PackDescription, tabWith } from './description';
import { openIn, type PackStore, type PackUndo, packUndo } from './packStore';

/** Text in a field of the workshop that is not yet in the pack. It counts only while the value is still `over`. */
export interface Typing {
  pack: string;
  path: FieldPath;
  label: string;
  over: unknown;
  text: string;
}

/** A game's packs, with the state of its workshop. */
export interface PackEditor<P extends BasePack = BasePack> extends PackStore<P> {
  description: PackDescription<P>;
  /** The standard pack is never edited, so all that it can undo is the deletion that opened it. */
  standardUndo: PackUndo;
  /** The tab and the table of the catalogue that are showing, and the ID of the item whose details are open. */
  view: StoreApi<{ tab: string; table: CatalogueTable; open?: string }>;
  typing: StoreApi<{ typing: Typing | null }>;
  /** Sheets that wait to be applied, or else the last import's changes and the pack that came of them. */
  sheets: StoreApi<{ files: SheetSource[]; applied: { changes: string[]; pack: BasePack } | null }>;
  cells: StoreApi<{ pasted: string }>;
}

export function createPackEditor<P extends BasePack>(
  store: PackStore<P>,
  description: PackDescription<P>,
): PackEditor<P> {
  const { tabs, tables } = description;
  const lastTab = readSetting('sessionStorage', `${store.settingsPrefix}workshop`);
  return {
    ...store,
    description,
    standardUndo: packUndo(),
    view: createStore(() => ({
      tab:
        Object.keys(tabs).find((tab) => tab === lastTab) ??
        description.firstTab ??
        tabWith(description, tables[0].list) ??
        '',
      table: tables[0],
    })),
    typing: tabStore<{ typing: Typing | null }>(`${store.settingsPrefix}workshop typing`, { typing: null }),
    sheets: createStore(() => ({ files: [], applied: null })),
    cells: tabStore(`${store.settingsPrefix}pasted-cells`, { pasted: '' }),
  };
}

/** The tabs that edit the rules are pages of one thing, and share its undo. */
export const undoOn = (editor: PackEditor, tab = editor.view.getState().tab): UndoStack<BasePack> =>
  (openIn(editor.shelf.getState())?.undo ?? editor.standardUndo)[
    tab === tabWith(editor.description, 'maps') ? 'maps' : 'rules'
  ];
