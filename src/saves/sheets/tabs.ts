import { BadFile } from '../badFile';
import { columnsOf, gist, ID, type PackSheets, sheetsIn } from './columns';
import { columnsNamed, HEADER_WITHIN, idPlaceIn, isHeader, noHeader, rowsUnder, type WorkbookTab } from './grid';
import { idsIn, type ReadContext, type SheetTable, tableOf } from './table';
import { unguarded } from './text';

export const LEAVE_OUT = 'To leave a tab out, begin its name with #.';

/** Whether a header has at least half of some sheet's columns. */
const isAmple = (sheets: PackSheets, header: readonly string[]): boolean =>
  sheetsIn(sheets).some(
    (sheet) =>
      header.filter((cell) => columnsNamed(sheets, cell)?.[sheet]).length >= columnsOf(sheets, sheet).length / 2,
  );

/**
 * A tab as one of the sheets, or undefined if it is the designer's own, such as notes or a list of playtests. Throws
 * `BadFile` if it is evidently meant for a sheet, by its name, its IDs or its header, and cannot be read as one.
 */
export function tableOfTab(context: ReadContext, source: string, { name, rows }: WorkbookTab): SheetTable | undefined {
  if (name.startsWith('#')) return undefined;
  const { sheets } = context;
  const named = sheetsIn(sheets).find((sheet) => gist(sheet) === gist(name));
  const ids = idsIn(context);
  const header = rows.find(({ number, cells }) => number <= HEADER_WITHIN && isHeader(sheets, cells));
  if (!header) {
    // A UTF-8 byte-order mark, as a spreadsheet shows it when it opens the file as Western text.
    if (rows[0]?.cells[0]?.startsWith('ï»¿'))
      throw new BadFile('It was made from a CSV file that was not opened as UTF-8. Open that file again as UTF-8.');
    const hasLostItsId = rows.slice(0, HEADER_WITHIN).some(({ cells }) => isAmple(sheets, cells));
    if ((named && rows.length > 0) || hasLostItsId) throw new BadFile(`${noHeader(sheets)} ${LEAVE_OUT}`);
    return undefined;
  }
  const [below, idPlace] = [rows.filter(({ number }) => number > header.number), idPlaceIn(header.cells)];
  const hasKnownId = below.some(({ cells }) => ids.has(unguarded(cells[idPlace] ?? '').toLowerCase()));
  if (!named && !hasKnownId && !isAmple(sheets, header.cells)) return undefined;
  return { ...tableOf(context, source, { header, rows: rowsUnder(header, below) }, named), isTab: true };
}

/** Whether a tab says nothing that another does not, as a copy of it or a tab of look-ups does. */
export function repeats(table: SheetTable, other: SheetTable): boolean {
  if (table.sheet !== other.sheet || table.rows.length === 0) return false;
  const [idPlace, otherIdPlace] = [table.columns.indexOf(ID), other.columns.indexOf(ID)];
  const byId = new Map(other.rows.map(({ cells }) => [cells[otherIdPlace], cells]));
  const pairs = table.columns.flatMap((column, place) =>
    column ? [[place, other.columns.indexOf(column)] as const] : [],
  );
  return table.rows.every(({ cells }) => {
    const twin = byId.get(cells[idPlace]) ?? [];
    return pairs.every(([place, otherPlace]) => otherPlace >= 0 && (cells[place] ?? '') === (twin[otherPlace] ?? ''));
  });
}
