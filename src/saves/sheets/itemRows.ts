import { itemsIn, type ListItem, spaced } from '../packs/values';
import { oneOf, readCell, type CellReading, says } from './cells';
import { cellValue, type SheetColumn, columnsOf, ID, REMOVE } from './columns';
import type { SheetRow } from './grid';
import { buildItem, type RowValues } from './buildItem';
import { faultAt, faultInCell, type ReadContext, type SheetTable } from './table';
import { LEAVE_OUT } from './tabs';
import { lossIn, quoted, unguarded } from './text';

/** A row, and the item of the pack that it is about, if there is one yet. */
interface ItemRow {
  table: SheetTable;
  row: SheetRow;
  was?: ListItem;
  /** Absent if the row has no ID that can be used. */
  id?: string;
}

const cellIn = ({ table, row }: ItemRow, column: SheetColumn): string => row.cells[table.columns.indexOf(column)] ?? '';
const loose = (text: string): string => text.normalize('NFKC').trim().toLowerCase();

/** The items whose ID a cell gives: exactly, or else as a spreadsheet or a typist may have left it. */
function itemsCalled(items: readonly ListItem[], cell: string): ListItem[] {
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

function idOf(itemRow: ItemRow, items: readonly ListItem[]): CellReading {
  const cell = cellIn(itemRow, ID);
  if (cell === '') return { fault: 'The row has no ID.' };
  const ids = itemsCalled(items, cell).map(({ id }) => id);
  if (ids.length > 1) return { fault: `${quoted(cell)} could be ${oneOf(ids.map(quoted))}.` };
  return ids[0] === undefined ? readCell(ID, cell) : { value: ids[0] };
}

/** A column of tick boxes says FALSE far below the last item. */
function isBlank({ columns }: SheetTable, { cells }: SheetRow): boolean {
  return cells.every((cell, place) => {
    const column = columns[place];
    if (!column || cell === '') return true;
    const reading = column.holds === 'flag' && readCell(column, cell);
    return reading && 'value' in reading && !reading.value;
  });
}

/** Finds each row's item. A row with nothing in any of our columns is passed over. */
export function itemRowsOf({ pack, faults }: ReadContext, tables: readonly SheetTable[]): ItemRow[] {
  const seen = new Map<string, ItemRow>();
  return tables.flatMap((table) =>
    table.rows.flatMap((row) => {
      if (row.fault) faults.push(faultInCell(table, row.number, row.fault.place ?? -1, row.fault.message));
      if (row.fault || isBlank(table, row)) return [];
      const itemRow: ItemRow = { table, row };
      const items = itemsIn(pack, table.sheet);
      const reading = idOf(itemRow, items);
      if ('fault' in reading) {
        faults.push(faultAt(table, row.number, ID, reading.fault));
        return itemRow;
      }
      const id = String(reading.value);
      const was = items.find((item) => item.id === id);
      const key = `${table.sheet} ${was ? id : loose(id)}`;
      const first = seen.get(key);
      if (first) {
        const where = `row ${first.row.number}${first.table === table ? '' : ` of ${first.table.source}`}`;
        const advice = first.table !== table && table.isTab && first.table.isTab ? ` ${LEAVE_OUT}` : '';
        faults.push(faultAt(table, row.number, ID, `The ID ${quoted(id)} is in ${where} too.${advice}`));
      } else seen.set(key, itemRow);
      return Object.assign(itemRow, { id, was });
    }),
  );
}

/** Follows a link by ID or by name, to the pack or to a row that is on its way in. */
function linked(
  { sheets, pack }: ReadContext,
  itemRows: readonly ItemRow[],
  column: SheetColumn & { holds: 'link' | 'links' },
  cell: string,
): CellReading {
  const { list, others = [] } = column;
  const arriving = itemRows.flatMap((itemRow) => {
    const { table, id, was } = itemRow;
    const name = table.columns.find((each) => each?.path === 'name');
    return table.sheet === list && id && !was ? { id, name: name && unguarded(cellIn(itemRow, name)) } : [];
  });
  const items: ListItem[] = [...itemsIn(pack, list), ...arriving, ...others];
  const byId = itemsCalled(items, cell);
  const found = byId.length > 0 ? byId : items.filter(({ name }) => name && loose(name) === loose(unguarded(cell)));
  const ids = [...new Set(found.map(({ id }) => id))];
  if (ids.length === 1) return { value: ids[0] };
  if (ids.length > 1) return { fault: `${quoted(cell)} could be ${oneOf(ids.map(quoted))}. Give the ID.` };
  const loss = lossIn(cell);
  if (loss) return { fault: loss };
  const known =
    list in sheets.columns
      ? `an ID or a name in ${spaced(list)}`
      : oneOf(itemsIn(pack, list).map(({ id, name = id }) => name));
  return { fault: `${quoted(cell)} is not ${known}.` };
}

/** What a row asks for: an item as it is to be, or null to take it out. Undefined if there is nothing to do. */
export function itemOf(
  context: ReadContext,
  itemRows: readonly ItemRow[],
  itemRow: ItemRow,
): ListItem | null | undefined {
  const { sheets, faults } = context;
  const { table, row, id, was } = itemRow;
  const { sheet } = table;
  const faulted = new Set<SheetColumn>(id === undefined ? [ID] : []);
  const blame = (column: SheetColumn, message: string): void => {
    if (!faulted.has(column)) faults.push(faultAt(table, row.number, column, message));
    faulted.add(column);
  };

  const removal = readCell(REMOVE, cellIn(itemRow, REMOVE));
  if ('fault' in removal) blame(REMOVE, removal.fault);
  else if (removal.value) return was && null;
  // A stray line, such as a footnote, gets one complaint and not one for every column.
  if (!was && table.columns.every((column, place) => !column || column === ID || !row.cells[place])) {
    blame(ID, `${quoted(cellIn(itemRow, ID))} is not an ID in ${spaced(sheet)}, and the row has nothing else.`);
    return undefined;
  }

  const values: RowValues = new Map();
  for (const column of columnsOf(sheets, sheet)) {
    const [cell, old] = [cellIn(itemRow, column), cellValue(was, column.path)];
    let reading: CellReading = was && !table.columns.includes(column) ? { value: old } : readCell(column, cell, old);
    if (column === ID) reading = { value: id };
    if (column.holds === 'link' && cell !== '' && !('value' in reading && reading.value === old))
      reading = linked(context, itemRows, column, cell);
    if (column.holds === 'links' && 'value' in reading && Array.isArray(reading.value) && reading.value !== old) {
      const each = reading.value.map((one) =>
        Array.isArray(old) && old.includes(one) ? { value: one } : linked(context, itemRows, column, one),
      );
      const value = each.flatMap((one) => ('value' in one ? String(one.value) : []));
      reading = each.find((one) => 'fault' in one) ?? { value };
    }
    if ('fault' in reading) blame(column, reading.fault);
    values.set(column, 'fault' in reading ? undefined : reading.value);
  }

  const { item, faults: misshapen } = buildItem(sheets, sheet, values, table.columns);
  const lacking = misshapen.filter(({ column }) => !table.columns.includes(column) && !values.get(column));
  if (!was && lacking.length > 0) {
    const headers = lacking.map(({ column }) => column.header).join(', ');
    blame(ID, `${quoted(id ?? '')} is not an ID in ${spaced(sheet)}, and a new row needs more columns: ${headers}.`);
  }
  for (const fault of misshapen) if (was || !lacking.includes(fault)) blame(fault.column, fault.message);
  return item;
}
