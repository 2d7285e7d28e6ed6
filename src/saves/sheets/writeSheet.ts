import Papa from 'papaparse';
import { type BasePack, itemsIn } from '../packs/values';
import { type CellValue, cellValue, type SheetColumn, columnsOf, flattened, type PackSheets, REMOVE } from './columns';
import { guarded } from './text';

type Guard = (text: string) => string;

function cellOf(column: SheetColumn, value: CellValue, guard: Guard): string | number {
  if (value === undefined) return '';
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (column.holds === 'links') return [value].flat().map(guard).join(', ');
  if ('words' in column)
    return [value]
      .flat()
      .map((word) => column.words[word])
      .join(' ');
  return column.holds === 'dice' || column.holds === 'setting' ? String(value) : guard(String(value));
}

/** What goes in each cell of a sheet. `guard` keeps a spreadsheet's hands off the designer's own text. */
export function sheetValues(
  sheets: PackSheets,
  pack: BasePack,
  sheet: string,
  guard: Guard,
): { columns: SheetColumn[]; rows: (string | number)[][] } {
  const columns = [...columnsOf(sheets, sheet), REMOVE];
  const rows = itemsIn(flattened(sheets, pack), sheet).map((item) =>
    columns.map((column) => cellOf(column, cellValue(item, column.path), guard)),
  );
  return { columns, rows };
}

function written(sheets: PackSheets, pack: BasePack, sheet: string, delimiter: string): string {
  const { columns, rows } = sheetValues(sheets, pack, sheet, guarded);
  // LibreOffice offers to split at commas and semicolons together.
  const quotes = (cell: string | number): boolean => delimiter === ',' && String(cell).includes(';');
  return `${Papa.unparse([columns.map(({ header }) => header), ...rows], { delimiter, quotes })}\r\n`;
}

/** Without the byte-order mark Excel misreads UTF-8, and takes a file that begins with "ID" for another format. */
export const sheetFile = (sheets: PackSheets, pack: BasePack, sheet: string): string =>
  `\uFEFF${written(sheets, pack, sheet, ',')}`;

/** For the clipboard, from which a spreadsheet takes tabs as the breaks between cells. */
export const sheetCells = (sheets: PackSheets, pack: BasePack, sheet: string): string =>
  written(sheets, pack, sheet, '\t');
