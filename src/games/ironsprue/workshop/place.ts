import { create } from 'zustand';
import type { Path } from '../words/pack/fieldNames';
import { CATALOGUE_TABLES, type CatalogueTable, rowsOf } from '../words/pack/tables';
import { openMap } from './maps/editor';
import { editedPack } from './editing';
import { openWorkshopTab } from './tab';

/** The table of the catalogue that is showing, and the ID of the entry whose details are open. */
export const useCataloguePlace = create<{ table: CatalogueTable; open?: string }>(() => ({
  table: CATALOGUE_TABLES[0],
}));

/** Turns the workshop to where a value of the pack is edited. */
export function turnTo([list, at]: Path): void {
  for (const table of CATALOGUE_TABLES.filter((each) => each.list === list)) {
    const row = rowsOf(editedPack(), table).find(({ place }) => place === at);
    if (!row) continue;
    useCataloguePlace.setState({ table, open: row.entry.id });
    return openWorkshopTab('Catalogue');
  }
  const map = list === 'maps' && typeof at === 'number' && editedPack().maps[at];
  if (map) openMap(map.id);
  openWorkshopTab(list === 'kits' ? 'Kits' : list === 'maps' ? 'Maps' : 'Numbers');
}
