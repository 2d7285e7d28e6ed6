import { type BasePack, itemsIn, type ListItem } from '../packs/values';
import { flattened, ID, type PackSheets } from './columns';
import { itemRowsOf, itemOf } from './itemRows';
import type { SheetSource } from './source';
import { faultAt, FOREIGN, headerFaults, looksForeign, type SheetFault, type SheetTable } from './table';
import { findTables } from './findTables';
import { quotedList } from './text';

/** What was made of one file or tab. */
interface SheetRead {
  source: string;
  sheet: string;
  rows: number;
  /** What was passed over, in sentences. A misspelt header or a deleted row would otherwise go unnoticed. */
  notes: string[];
}

export type AppliedSheets<P> = { pack: P; read: SheetRead[]; ignored: string[]; faults?: never };
type SheetsOutcome<P> = AppliedSheets<P> | { pack?: never; faults: SheetFault[] };

/** In the order of the sources, and then as a sheet is read. */
function inOrder(faults: readonly SheetFault[], order: readonly string[]): SheetFault[] {
  const rank = ({ source }: SheetFault): number => order.indexOf(source);
  const across = ({ column }: SheetFault): number => parseInt(column?.letter ?? 'ZZZZ', 36);
  return [...faults].sort((a, b) => rank(a) - rank(b) || (a.row ?? 0) - (b.row ?? 0) || across(a) - across(b));
}

function notesOn({ header, columns, rows }: SheetTable, unnamed: number): string[] {
  const ignored = header.cells.filter((cell, place) => cell !== '' && !columns[place]);
  const notes = [
    ignored.length > 0 && `Columns ignored: ${quotedList(ignored)}`,
    ...rows.flatMap(({ number, note }) => (note ? `In row ${number}, ${note}.` : [])),
    unnamed > 0 && `Not in the sheet, and kept: ${unnamed}. To take one out, put x in its Remove column.`,
  ];
  return notes.filter((note) => note !== false);
}

/**
 * The pack with sheets applied, or else everything that is wrong with them. A row changes the item that has its ID, or
 * adds one; what the sheets leave out stays as it is. The pack has the right shape, and may still have faults.
 */
export function readSheets<P extends BasePack>(
  sheets: PackSheets,
  base: P,
  sources: readonly SheetSource[],
): SheetsOutcome<P> {
  const faults: SheetFault[] = [];
  const flat = flattened(sheets, base);
  const context = { sheets, pack: flat, faults };
  const { tables, order, ignored } = findTables(context, sources);
  faults.push(...tables.flatMap(headerFaults));
  const itemRows = itemRowsOf(context, tables);

  const lists: Record<string, ListItem[]> = {};
  for (const itemRow of itemRows) {
    const item = itemOf(context, itemRows, itemRow);
    if (item === undefined) continue;
    const list = (lists[itemRow.table.sheet] ??= [...itemsIn(flat, itemRow.table.sheet)]);
    const place = list.findIndex(({ id }) => id === itemRow.id);
    list.splice(place < 0 ? list.length : place, 1, ...(item ? [item] : []));
  }
  for (const { sheet, source } of tables) {
    const [issue] = sheets.schema.shape[sheet]?.safeParse(lists[sheet] ?? itemsIn(flat, sheet)).error?.issues ?? [];
    if (issue?.path.length !== 0) continue;
    if (issue.code === 'too_big') faults.push({ source, sheet, message: `A pack holds at most ${issue.maximum}.` });
    if (issue.code === 'too_small') faults.push({ source, sheet, message: `A pack needs at least ${issue.minimum}.` });
  }
  const refused = tables.filter((table) => faults.some(({ source }) => source === table.source));
  for (const { source } of refused.filter((table) => looksForeign(context, table, table.sheet)))
    faults.push({ source, message: FOREIGN });
  if (faults.length > 0) return { faults: inOrder(faults, order) };

  const edited = { ...flat, ...lists };
  const { pack, strays } = sheets.nesting?.nest(base, edited) ?? { pack: edited, strays: [] };
  for (const { sheet, id, message } of strays) {
    const stray = itemRows.find((itemRow) => itemRow.table.sheet === sheet && itemRow.id === id);
    faults.push(stray ? faultAt(stray.table, stray.row.number, ID, message) : { source: order[0] ?? '', message });
  }
  if (faults.length > 0) return { faults: inOrder(faults, order) };

  const named = new Set<unknown>(itemRows.map(({ was }) => was));
  const read = tables.map((table) => ({
    source: table.source,
    sheet: table.sheet,
    rows: itemRows.filter((itemRow) => itemRow.table === table).length,
    notes: notesOn(table, itemsIn(flat, table.sheet).filter((item) => !named.has(item)).length),
  }));
  return { pack: pack as P, read, ignored };
}
