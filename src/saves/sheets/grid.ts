import { memoByIdentity } from '../../engine/core/memo';
import { BadFile } from '../badFile';
import { type SheetColumn, columnsOf, gist, ID, type PackSheets, REMOVE, sheetsIn } from './columns';

/** A row's `number` is the one that a spreadsheet shows beside it. Its cells are trimmed, and the last is not empty. */
export interface SheetRow {
  number: number;
  cells: string[];
  /** Why its cells cannot be trusted to lie under their headers, and the place of the cell to blame. */
  fault?: { message: string; place?: number };
  /** How it was read, where a designer might have meant otherwise. */
  note?: string;
}

export interface Grid {
  header: SheetRow;
  rows: SheetRow[];
}

/** A workbook's tab, without its empty rows. */
export interface WorkbookTab {
  name: string;
  rows: SheetRow[];
}

export const HEADER_WITHIN = 200;
/** Enough to remove a full list and add another. */
const MOST_ROWS = 1000;

export const noHeader = ({ sampleHeader }: PackSheets): string =>
  `It has no header with an ID column. A sheet needs a row that names its columns: ID, and at least one more, such as ${sampleHeader}.`;

export const letterOf = (place: number): string =>
  (place >= 26 ? letterOf(Math.floor(place / 26) - 1) : '') + String.fromCharCode(65 + (place % 26));

/** Under the gist of a header or a path, the column that it names in each sheet. */
type HeaderIndex = Map<string, Record<string, SheetColumn>>;

const indexOf = memoByIdentity((sheets: PackSheets): HeaderIndex => {
  const index: HeaderIndex = new Map();
  for (const sheet of sheetsIn(sheets)) {
    for (const column of [...columnsOf(sheets, sheet), REMOVE]) {
      for (const key of [column.header, column.path].map(gist)) index.set(key, { [sheet]: column, ...index.get(key) });
    }
  }
  return index;
});

/** The column that a header names in each sheet that has one, or undefined if it is none of ours. */
export const columnsNamed = (sheets: PackSheets, header: string): Record<string, SheetColumn> | undefined =>
  header === '' ? undefined : indexOf(sheets).get(gist(header));

export const idPlaceIn = (header: readonly string[]): number => header.findIndex((cell) => gist(cell) === ID.path);

export const isHeader = (sheets: PackSheets, cells: readonly string[]): boolean =>
  new Set(cells.map((cell) => columnsNamed(sheets, cell)).filter(Boolean)).size > 1 && idPlaceIn(cells) >= 0;

/** The rows less any that repeat the header. Throws `BadFile` as soon as there are too many. */
export function rowsUnder<R extends SheetRow>(header: SheetRow, rows: Iterable<R>): R[] {
  const [repeat, under]: [string, R[]] = [header.cells.join(), []];
  for (const row of rows) {
    if (row.cells.length === header.cells.length && row.cells.join() === repeat) continue;
    if (under.push(row) > MOST_ROWS) throw new BadFile(`It has more than ${MOST_ROWS} rows, which is the limit.`);
  }
  return under;
}
