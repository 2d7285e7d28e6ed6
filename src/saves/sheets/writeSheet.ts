import Papa from 'papaparse';
import type { Pack } from '../../engine/ironsprue/pack/pack';
import { type Column, COLUMNS, REMOVE, type Sheet, spelled, type Value, valueAt } from './columns';
import { guarded } from './text';

type Guard = (text: string) => string;

function cellOf({ holds }: Column, value: Value, guard: Guard): string | number {
  if (value === undefined) return '';
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(spelled).join(' ');
  if (holds === 'dice') return value;
  return holds === 'word' ? spelled(value) : guard(value);
}

/** What goes in each cell of a sheet. `guard` keeps a spreadsheet's hands off the designer's own text. */
export function sheetValues(
  pack: Pack,
  sheet: Sheet,
  guard: Guard,
): { columns: Column[]; rows: (string | number)[][] } {
  const columns = [...COLUMNS[sheet], REMOVE];
  const rows = pack[sheet].map((item) => columns.map((column) => cellOf(column, valueAt(item, column.path), guard)));
  return { columns, rows };
}

function written(pack: Pack, sheet: Sheet, delimiter: string): string {
  const { columns, rows } = sheetValues(pack, sheet, guarded);
  // LibreOffice offers to split at commas and semicolons together.
  const quotes = (cell: string | number): boolean => delimiter === ',' && String(cell).includes(';');
  return `${Papa.unparse([columns.map(({ header }) => header), ...rows], { delimiter, quotes })}\r\n`;
}

/** Without the byte-order mark Excel misreads UTF-8, and takes a file that begins with "ID" for another format. */
export const sheetFile = (pack: Pack, sheet: Sheet): string => `\uFEFF${written(pack, sheet, ',')}`;

/** For the clipboard, from which a spreadsheet takes tabs as the breaks between cells. */
export const sheetCells = (pack: Pack, sheet: Sheet): string => written(pack, sheet, '\t');
