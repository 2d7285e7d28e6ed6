import Papa from 'papaparse';
import { BadFile, checkSize, decode } from '../envelope';
import { type Column, COLUMNS, gist, ID, REMOVE, type Sheet, SHEETS } from './columns';

/** A row's `number` is the one that a spreadsheet shows beside it. Its cells are trimmed. */
export interface Row {
  number: number;
  cells: string[];
  /** Why its cells cannot be trusted to lie under their headers. */
  fault?: string;
}

export interface Grid {
  header: Row;
  rows: Row[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 200;
/** Enough to remove a full list and add another. */
const MOST_ROWS = 1000;
const MOST_COLUMNS = 16_384;

export function columnNamed(sheet: Sheet, header: string): Column | undefined {
  const wanted = gist(header);
  return [...COLUMNS[sheet], REMOVE].find((column) => gist(column.header) === wanted || gist(column.path) === wanted);
}

const KNOWN = new Set(
  [...SHEETS.flatMap((sheet) => COLUMNS[sheet]), REMOVE].flatMap((c) => [c.header, c.path].map(gist)),
);

function isHeader(cells: readonly string[]): boolean {
  const known = new Set(cells.map(gist).filter((header) => KNOWN.has(header)));
  return known.has(ID.path) && known.size > 1;
}

function textOf(content: Uint8Array | string): string {
  checkSize(content.length);
  // The added line break makes the decoder judge the last letter too.
  const decoded = typeof content === 'string' ? content : decode(withLineBreak(content));
  const text = decoded.replace(/^\uFEFF+/, '').replace(/\r+\n|\r/g, '\n');
  if (text.trim() === '') throw new BadFile('It is empty.');
  if (text.startsWith('PK\x03\x04') || text.startsWith('ÐÏ\x11à'))
    throw new BadFile('This is a workbook or an archive. Save each sheet as CSV, or copy its cells and paste them.');
  if (/^\s*\{\s*"/.test(text)) throw new BadFile('This is JSON, not a sheet.');
  // Old Windows programs end a file with Ctrl+Z.
  return text.replace(/\p{Cc}+$/u, (end) => end.replace(/[^\t]/g, ''));
}

function withLineBreak(bytes: Uint8Array): Uint8Array {
  const longer = new Uint8Array(bytes.length + 1).fill(0x0a, -1);
  longer.set(bytes);
  return longer;
}

/** `="007"` is how other programs keep a spreadsheet's hands off text. */
const tidy = (cell: string): string => cell.replace(/^="([^"]*)"$/, '$1').trim();

function rowsOf(text: string, delimiter: string, preview = 0): Row[] {
  const settings = { delimiter, newline: '\n', preview } as const;
  let { data, errors } = Papa.parse<string[]>(text, settings);
  // Cells copied from a spreadsheet have their quotation marks as they were typed.
  if (errors.length > 0 && delimiter === '\t')
    ({ data, errors } = Papa.parse<string[]>(text, { ...settings, fastMode: true }));
  const broken = new Set(errors.map(({ row }) => row));
  return data.flatMap((cells, index) => {
    if (cells.every((cell) => cell.trim() === '')) return [];
    const fault = broken.has(index) ? 'A quotation mark opens a cell and does not close it.' : undefined;
    return { number: index + 1, cells: cells.slice(0, MOST_COLUMNS).map(tidy), fault };
  });
}

/** Excel, where it expects another delimiter, puts each whole line in column A, and saves it so. */
function unwrapped(row: Row, width: number): Row {
  if (row.cells.slice(1).some(Boolean)) return row;
  const splits = DELIMITERS.map((delimiter) => rowsOf(row.cells[0] ?? '', delimiter)[0]?.cells ?? []);
  return { ...row, cells: splits.find((cells) => cells.length === width) ?? row.cells };
}

/** A cell too many means that a delimiter inside a value has pushed the rest of the row out of place. */
function measured(rows: Row[], width: number): Row[] {
  const allLonger = rows.every(({ cells }) => cells.length > width);
  return rows.map((row) => {
    const { length } = row.cells;
    if (row.fault || length <= width || (allLonger && !row.cells.slice(width).some(Boolean))) return row;
    return {
      ...row,
      fault: `It has ${length} cells, and the header has ${width}. Put quotes round a cell like "3,0".`,
    };
  });
}

/** The header and the rows under it, in whatever dialect. Throws `BadFile` if there is no table to speak of. */
export function gridOf(content: Uint8Array | string): Grid {
  const whole = textOf(content);
  // Excel obeys a sep= line and does not show it, so it is no row.
  const [sepLine = '', named] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(whole) ?? [];
  const text = whole.slice(sepLine.length);
  for (const delimiter of named ? [named, ...DELIMITERS] : DELIMITERS) {
    const header = rowsOf(text, delimiter, HEADER_WITHIN).find(({ cells }) => isHeader(cells));
    if (!header) continue;
    const isRepeat = ({ cells }: Row): boolean => cells.join() === header.cells.join();
    const rows = rowsOf(text, delimiter).filter((row) => row.number > header.number && !isRepeat(row));
    if (rows.length > MOST_ROWS) throw new BadFile(`It has ${rows.length} rows, and the limit is ${MOST_ROWS}.`);
    const width = header.cells.length;
    const split = rows.map((row) => unwrapped(row, width));
    return { header, rows: measured(split, width) };
  }
  throw new BadFile(
    'It has no header with an ID column. A sheet needs a row that names its columns: ID, and at least one more, such as Weight.',
  );
}
