import Papa from 'papaparse';
import type { Pack } from '../../engine/pack/pack';
import { type Column, COLUMNS, REMOVE, type Sheet, spelled, type Value, valueAt } from './columns';
import { guarded } from './text';

function cellOf({ holds }: Column, value: Value): string {
  if (value === undefined) return '';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(spelled).join(' ');
  if (holds === 'dice') return value;
  return holds === 'word' ? spelled(value) : guarded(value);
}

function written(pack: Pack, sheet: Sheet, delimiter: string): string {
  const columns = [...COLUMNS[sheet], REMOVE];
  const rows = pack[sheet].map((item) => columns.map((column) => cellOf(column, valueAt(item, column.path))));
  // LibreOffice offers to split at commas and semicolons together.
  const quotes = (cell: string): boolean => delimiter === ',' && cell.includes(';');
  return `${Papa.unparse([columns.map(({ header }) => header), ...rows], { delimiter, quotes })}\r\n`;
}

/** Without the byte-order mark Excel misreads UTF-8, and takes a file that begins with "ID" for another format. */
export const sheetFile = (pack: Pack, sheet: Sheet): string => `\uFEFF${written(pack, sheet, ',')}`;

/** For the clipboard, from which a spreadsheet takes tabs as the breaks between cells. */
export const sheetCells = (pack: Pack, sheet: Sheet): string => written(pack, sheet, '\t');
