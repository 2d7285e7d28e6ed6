import { fit } from '../../../engine/ironsprue/build/fitting';
import type { Slot } from '../../../engine/ironsprue/pack/build';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { entriesOf, type Entry, type Path, setValueAt, valueAt } from '../words/pack/fieldNames';
import { asKind, shapeAt } from '../words/pack/shapes';
import { type CatalogueTable, rowsOf } from '../words/pack/tables';
import { standardPack } from '../files/standardPack';
import { uniqueId } from '../../../saves/uniqueId';
import { freeName } from '../../../store/freeName';
import { editedPack, editPack } from './editing';

type EntryList = CatalogueTable['list'];

/** D4. A Bond goes both ways, so making one ends any that either pilot had. */
function bond({ pilots }: Pack, id: unknown, partner: unknown): void {
  for (const pilot of pilots) if (pilot.bond === id || pilot.bond === partner) delete pilot.bond;
  const [one, other] = [id, partner].map((wanted) => pilots.find((pilot) => pilot.id === wanted));
  if (one) delete one.bond;
  if (one && other) [one.bond, other.bond] = [other.id, one.id];
}

/** Sets one value of the open pack, with whatever must change along with it. Undefined takes an optional value out. */
export function setField(path: Path, value: unknown, run?: string): void {
  const pack = editedPack();
  const [holder, key] = [path.slice(0, -1), path.at(-1)];
  editPack((draft) => {
    if (path[0] === 'pilots' && key === 'bond') bond(draft, valueAt(pack, [...holder, 'id']), value);
    else if (key === 'kind' && path.length > 3) setValueAt(draft, holder, asKind(pack, holder, value));
    else setValueAt(draft, path, value);
    // F12. Energy weapons have an Overdrive, and no others do.
    if (key !== 'tags' || !Array.isArray(value)) return;
    const overdrive = [...holder, 'overdrive'];
    setValueAt(draft, overdrive, value.includes('energy') ? (valueAt(pack, overdrive) ?? { extraHeat: 1 }) : undefined);
  }, run);
}

/** Puts a copy at `place` and gives its ID. A part borrows its original's drawing, and a pilot starts with no Bond. */
function insertCopy(list: EntryList, original: Entry, place: number, name?: string): string {
  const pack = editedPack();
  const id = uniqueId(name?.toLowerCase().replaceAll(' ', '-') ?? original.id);
  const copy = { ...structuredClone(original), id };
  const names = entriesOf(pack, list).flatMap((entry) => ('name' in entry ? [entry.name] : []));
  if ('name' in copy) copy.name = freeName(name ?? copy.name, names);
  if ('runner' in copy) copy.drawing ??= original.id;
  if ('bond' in copy) delete copy.bond;
  editPack((draft) => void (draft[list] as Entry[]).splice(place, 0, copy));
  return id;
}

export function copyEntry(list: EntryList, place: number): string | undefined {
  const original = entriesOf(editedPack(), list)[place];
  return original && insertCopy(list, original, place + 1);
}

/** A new entry starts with the numbers of the table's first, or of the standard table's if it has none. */
export function addEntry(table: CatalogueTable): string | undefined {
  const pack = editedPack();
  const [first] = [...rowsOf(pack, table), ...rowsOf(standardPack, table)];
  const name = table.list === 'loads' ? undefined : `New ${table.noun}`;
  return first && insertCopy(table.list, first.entry, pack[table.list].length, name);
}

/** A weapon's loads and a pilot's Bond go with them. A kit or a Back that names the entry is left to show as a fault. */
export function deleteEntry(list: EntryList, place: number): void {
  editPack((draft) => {
    const [gone] = draft[list].splice(place, 1);
    if (list === 'equipment') draft.loads = draft.loads.filter(({ weapon }) => weapon !== gone?.id);
    if (list === 'pilots') bond(draft, gone?.id, undefined);
  });
}

export function fitKit(place: number, slot: Slot, id: string | null): void {
  const pack = editedPack();
  const kit = pack.kits[place];
  if (kit) editPack((draft) => setValueAt(draft, ['kits', place], fit(pack, kit, slot, id)));
}

/** The fields of a group, such as an entry or an Ability, that a designer may change. */
export function editableKeys(pack: Pack, path: Path): string[] {
  const shape = shapeAt(pack, path);
  const fixed = (key: string): boolean =>
    key === 'id' ||
    (path[0] === 'equipment' &&
      (key === 'kind' || (valueAt(pack, [...path, 'kind']) === 'shield' && (key === 'hands' || key === 'tags'))));
  return shape.kind === 'group' ? shape.keys.filter((key) => !fixed(key)) : [];
}
