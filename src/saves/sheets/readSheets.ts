import { type Pack, packSchema } from '../../engine/ironsprue/pack/pack';
import type { Sheet } from './columns';
import { entriesOf, itemOf } from './entries';
import type { Source } from './source';
import { headerFaults, type SheetFault, type Table } from './table';
import { tablesOf } from './tables';
import { quotedList } from './text';

/** What was made of one file or tab. */
export interface SheetRead {
  source: string;
  sheet: Sheet;
  rows: number;
  /** What was passed over, in sentences. A misspelt header or a deleted row would otherwise go unnoticed. */
  notes: string[];
}

export type SheetsOutcome =
  { pack: Pack; read: SheetRead[]; ignored: string[]; faults?: never } | { pack?: never; faults: SheetFault[] };

/** In the order of the sources, and then as a sheet is read. */
function inOrder(faults: readonly SheetFault[], order: readonly string[]): SheetFault[] {
  const rank = ({ source }: SheetFault): number => order.indexOf(source);
  const across = ({ column }: SheetFault): number => parseInt(column?.letter ?? 'ZZZZ', 36);
  return [...faults].sort((a, b) => rank(a) - rank(b) || (a.row ?? 0) - (b.row ?? 0) || across(a) - across(b));
}

function notesOn({ header, columns, rows }: Table, unnamed: number): string[] {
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
 * adds one; what the sheets leave out stays as it is. The pack has the right shape, and may still have `packFaults`.
 */
export function readSheets(base: Pack, sources: readonly Source[]): SheetsOutcome {
  const faults: SheetFault[] = [];
  const { tables, order, ignored } = tablesOf(base, sources, faults);
  faults.push(...tables.flatMap(headerFaults));
  const entries = entriesOf(base, tables, faults);

  const lists: Partial<Record<Sheet, { id: string }[]>> = {};
  for (const entry of entries) {
    const item = itemOf(base, entries, entry, faults);
    if (item === undefined) continue;
    const list = (lists[entry.table.sheet] ??= [...base[entry.table.sheet]]);
    const place = list.findIndex(({ id }) => id === entry.id);
    list.splice(place < 0 ? list.length : place, 1, ...(item ? [item] : []));
  }
  for (const { sheet, source } of tables) {
    const issues = packSchema.shape[sheet].safeParse(lists[sheet] ?? []).error?.issues ?? [];
    const [issue] = issues;
    if (issue?.code === 'too_big') faults.push({ source, sheet, message: `A pack holds at most ${issue.maximum}.` });
  }
  if (faults.length > 0) return { faults: inOrder(faults, order) };

  const named = new Set<unknown>(entries.map(({ was }) => was));
  const read = tables.map((table) => ({
    source: table.source,
    sheet: table.sheet,
    rows: entries.filter((entry) => entry.table === table).length,
    notes: notesOn(table, base[table.sheet].filter((item) => !named.has(item)).length),
  }));
  return { pack: { ...base, ...lists } as Pack, read, ignored };
}
