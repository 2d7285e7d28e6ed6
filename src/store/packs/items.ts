import { asKind, isKind } from '../../saves/packs/shapes';
import { type FieldPath, itemsIn, type ListItem, setValueAt, valueAt } from '../../saves/packs/values';
import { uniqueId } from '../../saves/uniqueId';
import { freeName } from '../freeName';
import { type CatalogueTable, rowsOf } from './description';
import { editPack } from './editing';
import type { PackEditor } from './packEditor';
import { chosenPack } from './packStore';

/** Sets one value of the open pack, with whatever must change along with it. Undefined takes an optional value out. */
export function setField(editor: PackEditor, path: FieldPath, value: unknown, run?: string): void {
  const [{ description }, pack, holder] = [editor, chosenPack(editor), path.slice(0, -1)];
  const { schema, standard } = description;
  const sample = (): ListItem | undefined =>
    holder.length === 2
      ? itemsIn(standard, String(path[0])).find((item) => valueAt(item, path.slice(2)) === value)
      : undefined;
  editPack(
    editor,
    (draft) => {
      if (isKind(schema, pack, path)) setValueAt(draft, holder, asKind(schema, pack, holder, value, sample()));
      else setValueAt(draft, path, value);
      description.afterSet?.(draft, path, value);
    },
    run,
  );
}

/** Puts a copy at `place` and gives its ID. */
function insertCopy(editor: PackEditor, list: string, original: ListItem, place: number, name?: string): string {
  const id = uniqueId(name?.toLowerCase().replaceAll(' ', '-') ?? original.id);
  const copy = { ...structuredClone(original), id };
  const names = itemsIn(chosenPack(editor), list).flatMap((item) => item.name ?? []);
  if (copy.name !== undefined) copy.name = freeName(name ?? copy.name, names);
  editor.description.afterCopy?.(copy, original, list);
  editPack(editor, (draft) => void itemsIn(draft, list).splice(place, 0, copy));
  return id;
}

export function copyItem(editor: PackEditor, list: string, place: number): string | undefined {
  const original = itemsIn(chosenPack(editor), list)[place];
  return original && insertCopy(editor, list, original, place + 1);
}

/** A new item starts with the numbers of the table's first, or of the standard table's if it has none. */
export function addItem(editor: PackEditor, table: CatalogueTable): string | undefined {
  const pack = chosenPack(editor);
  const [first] = [...rowsOf(pack, table), ...rowsOf(editor.standard, table)];
  const name = first?.item.name && `New ${table.noun}`;
  return first && insertCopy(editor, table.list, first.item, itemsIn(pack, table.list).length, name);
}

export function deleteItem(editor: PackEditor, list: string, place: number): void {
  editPack(editor, (draft) => {
    const [gone] = itemsIn(draft, list).splice(place, 1);
    if (gone) editor.description.afterDelete?.(draft, list, gone);
  });
}

/** An item's place in its list. The first stands in for one that is not there. */
export const placeIn = (items: readonly ListItem[], id: string | null): number =>
  Math.max(
    0,
    items.findIndex((item) => item.id === id),
  );
