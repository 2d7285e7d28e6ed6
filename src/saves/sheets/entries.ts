import type { Pack } from '../../engine/ironsprue/pack/pack';
import { standardPack } from '../../games/ironsprue/files/standardPack';
import { oneOf, readCell, type Reading, says } from './cells';
import { type Column, COLUMNS, ID, REMOVE, type Sheet, spelled, valueAt } from './columns';
import type { Row } from './grid';
import { shaped, type Values } from './shape';
import { faultAt, faultInCell, type SheetFault, type Table } from './table';
import { LEAVE_OUT } from './tabs';
import { lossIn, quoted, unguarded } from './text';

interface Named {
  id: string;
  name?: string;
}

/** A row, and the item of the pack that it is about, if there is one yet. */
export interface Entry {
  table: Table;
  row: Row;
  was?: Named;
  /** Absent if the row has no ID that can be used. */
  id?: string;
}

const cellIn = ({ table, row }: Entry, column: Column): string => row.cells[table.columns.indexOf(column)] ?? '';
const loose = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/** The items whose ID a cell gives: exactly, or else as a spreadsheet or a typist may have left it. */
function itemsCalled(items: readonly Named[], cell: string): Named[] {
  const text = unguarded(cell);
  const tests = [
    (id: string): boolean => id === text,
    (id: string): boolean => says(cell, id),
    (id: string): boolean => loose(id) === loose(text),
    (id: string): boolean => /^\d+$/.test(cell) && /^\d+$/.test(id) && Number(id) === Number(cell),
  ];
  const passed = tests.find((test) => items.some(({ id }) => test(id)));
  return passed ? items.filter(({ id }) => passed(id)) : [];
}

function idOf(entry: Entry, items: readonly Named[]): Reading {
  const cell = cellIn(entry, ID);
  if (cell === '') return { fault: 'The row has no ID.' };
  const ids = itemsCalled(items, cell).map(({ id }) => id);
  if (ids.length > 1) return { fault: `${quoted(cell)} could be ${oneOf(ids.map(quoted))}.` };
  return ids[0] === undefined ? readCell(ID, cell) : { value: ids[0] };
}

/** A column of tick boxes says FALSE far below the last item. */
function isBlank({ columns }: Table, { cells }: Row): boolean {
  return cells.every((cell, place) => {
    const column = columns[place];
    if (!column || cell === '') return true;
    const reading = column.holds === 'flag' && readCell(column, cell);
    return reading && 'value' in reading && !reading.value;
  });
}

/** Finds each row's item. A row with nothing in any of our columns is passed over. */
export function entriesOf(pack: Pack, tables: readonly Table[], faults: SheetFault[]): Entry[] {
  const seen = new Map<string, Entry>();
  return tables.flatMap((table) =>
    table.rows.flatMap((row) => {
      if (row.fault) faults.push(faultInCell(table, row.number, row.fault.place ?? -1, row.fault.message));
      if (row.fault || isBlank(table, row)) return [];
      const entry: Entry = { table, row };
      const items: readonly Named[] = pack[table.sheet];
      const reading = idOf(entry, items);
      if ('fault' in reading) {
        faults.push(faultAt(table, row.number, ID, reading.fault));
        return entry;
      }
      const id = String(reading.value);
      const was = items.find((item) => item.id === id);
      const key = `${table.sheet} ${was ? id : loose(id)}`;
      const first = seen.get(key);
      if (first) {
        const where = `row ${first.row.number}${first.table === table ? '' : ` of ${first.table.source}`}`;
        const advice = first.table !== table && table.isTab && first.table.isTab ? ` ${LEAVE_OUT}` : '';
        faults.push(faultAt(table, row.number, ID, `The ID ${quoted(id)} is in ${where} too.${advice}`));
      } else seen.set(key, entry);
      return Object.assign(entry, { id, was });
    }),
  );
}

/** Follows a link by ID or by name, to the pack or to a row that is on its way in. */
function linked(pack: Pack, entries: readonly Entry[], column: Column & { holds: 'link' }, cell: string): Reading {
  const { list, path } = column;
  const arriving = entries.flatMap((entry) => {
    const { table, id, was } = entry;
    const name = table.columns.find((each) => each?.path === 'name');
    return table.sheet === list && id && !was ? { id, name: name && unguarded(cellIn(entry, name)) } : [];
  });
  // The standard parts' drawings are there to borrow even when a pack has dropped the parts.
  const items: Named[] = [...pack[list], ...arriving, ...(path === 'drawing' ? standardPack[list] : [])];
  const byId = itemsCalled(items, cell);
  const found = byId.length > 0 ? byId : items.filter(({ name }) => name && loose(name) === loose(unguarded(cell)));
  const ids = [...new Set(found.map(({ id }) => id))];
  if (ids.length === 1) return { value: ids[0] };
  if (ids.length > 1) return { fault: `${quoted(cell)} could be ${oneOf(ids.map(quoted))}. Give the ID.` };
  const loss = lossIn(cell);
  if (loss) return { fault: loss };
  const known =
    list === 'runners' ? oneOf(pack.runners.map(({ name }) => name)) : `an ID or a name in ${spelled(list)}`;
  return { fault: `${quoted(cell)} is not ${known}.` };
}

/** What a row asks for: an item as it is to be, or null to take it out. Undefined if there is nothing to do. */
export function itemOf(
  pack: Pack,
  entries: readonly Entry[],
  entry: Entry,
  faults: SheetFault[],
): { id: string } | null | undefined {
  const { table, row, id, was } = entry;
  const sheet: Sheet = table.sheet;
  const faulted = new Set<Column>(id === undefined ? [ID] : []);
  const blame = (column: Column, message: string): void => {
    if (!faulted.has(column)) faults.push(faultAt(table, row.number, column, message));
    faulted.add(column);
  };

  const removal = readCell(REMOVE, cellIn(entry, REMOVE));
  if ('fault' in removal) blame(REMOVE, removal.fault);
  else if (removal.value) return was && null;
  // A stray line, such as a footnote, gets one complaint and not one for every column.
  if (!was && table.columns.every((column, place) => !column || column === ID || !row.cells[place])) {
    blame(ID, `${quoted(cellIn(entry, ID))} is not an ID in ${spelled(sheet)}, and the row has nothing else.`);
    return undefined;
  }

  const values: Values = new Map();
  for (const column of COLUMNS[sheet]) {
    const [cell, old] = [cellIn(entry, column), valueAt(was, column.path)];
    let reading: Reading = was && !table.columns.includes(column) ? { value: old } : readCell(column, cell, old);
    if (column === ID) reading = { value: id };
    if (column.holds === 'link' && cell !== '' && !('value' in reading && reading.value === old))
      reading = linked(pack, entries, column, cell);
    if ('fault' in reading) blame(column, reading.fault);
    values.set(column, 'fault' in reading ? undefined : reading.value);
  }

  const { item, faults: misshapen } = shaped(sheet, values, table.columns);
  const lacking = misshapen.filter(({ column }) => !table.columns.includes(column) && !values.get(column));
  if (!was && lacking.length > 0) {
    const headers = lacking.map(({ column }) => column.header).join(', ');
    blame(ID, `${quoted(id ?? '')} is not an ID in ${spelled(sheet)}, and a new row needs more columns: ${headers}.`);
  }
  for (const fault of misshapen) if (was || !lacking.includes(fault)) blame(fault.column, fault.message);
  return item;
}
