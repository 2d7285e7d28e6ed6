import { type Pack, packSchema } from '../../engine/pack/pack';
import { BadFile } from '../envelope';
import type { Sheet } from './columns';
import { entriesOf, itemOf } from './entries';
import { headerFaults, type SheetFault, type Source, type Table, tableOf } from './table';
import { quoted } from './text';

/** What was made of one source. */
export interface SheetRead {
  source: string;
  sheet: Sheet;
  rows: number;
  /** What was passed over, in sentences. A misspelt header or a deleted row would otherwise go unnoticed. */
  notes: string[];
}

export type SheetsOutcome = { pack: Pack; read: SheetRead[]; faults?: never } | { pack?: never; faults: SheetFault[] };

function tablesOf(pack: Pack, sources: readonly Source[], faults: SheetFault[]): Table[] {
  return sources.flatMap((source) => {
    try {
      return tableOf(pack, source);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      faults.push({ source: source.name, message: error.message });
      return [];
    }
  });
}

/** In the order of the sources, and then as a sheet is read. */
function inOrder(faults: readonly SheetFault[], sources: readonly Source[]): SheetFault[] {
  const rank = ({ source }: SheetFault): number => sources.findIndex(({ name }) => name === source);
  const across = ({ column }: SheetFault): number => parseInt(column?.letter ?? 'ZZZZ', 36);
  return [...faults].sort((a, b) => rank(a) - rank(b) || (a.row ?? 0) - (b.row ?? 0) || across(a) - across(b));
}

function notesOn({ header, columns }: Table, unnamed: number): string[] {
  const ignored = header.cells.filter((cell, place) => cell !== '' && !columns[place]).map(quoted);
  const notes = [
    ignored.length > 0 && `Columns ignored: ${ignored.slice(0, 20).join(', ')}${ignored.length > 20 ? '…' : '.'}`,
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
  const tables = tablesOf(base, sources, faults);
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
  if (faults.length > 0) return { faults: inOrder(faults, sources) };

  const named = new Set<unknown>(entries.map(({ was }) => was));
  const read = tables.map((table) => ({
    source: table.source,
    sheet: table.sheet,
    rows: entries.filter((entry) => entry.table === table).length,
    notes: notesOn(table, base[table.sheet].filter((item) => !named.has(item)).length),
  }));
  return { pack: { ...base, ...lists } as Pack, read };
}
