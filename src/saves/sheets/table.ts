import type { Pack } from '../../engine/pack/pack';
import { BadFile } from '../envelope';
import { oneOf, says } from './cells';
import { type Column, COLUMNS, gist, ID, type Sheet, SHEETS, spelled } from './columns';
import { columnNamed, type Grid, gridOf } from './grid';

/** A file, or pasted cells. The name serves only to say where a fault is. */
export interface Source {
  name: string;
  /** Or why it could not be read, so that this is told among the other faults. */
  content: Uint8Array | string | BadFile;
}

/** A grid that is known to be one of the sheets. */
export interface Table extends Grid {
  source: string;
  sheet: Sheet;
  /** The column under each header, if it is one of ours. */
  columns: (Column | undefined)[];
}

export interface SheetFault {
  source: string;
  sheet?: Sheet;
  row?: number;
  /** The letter, unless the column is missing, and the header. */
  column?: { letter?: string; header: string };
  message: string;
}

const letterOf = (place: number): string =>
  (place >= 26 ? letterOf(Math.floor(place / 26) - 1) : '') + String.fromCharCode(65 + (place % 26));

export function faultAt(
  table: Table,
  row: number,
  column: Column | undefined,
  message: string,
  place = table.columns.indexOf(column),
): SheetFault {
  const named = column && { header: column.header, ...(place >= 0 && { letter: letterOf(place) }) };
  return { source: table.source, sheet: table.sheet, row, ...(named && { column: named }), message };
}

/** Like `Equipment (guns.csv), row 4, column J (Pen)`. */
export function faultPlace({ source, sheet, row, column }: SheetFault): string {
  const across = column && (column.letter ? `column ${column.letter} (${column.header})` : `column ${column.header}`);
  return [sheet ? `${spelled(sheet)} (${source})` : source, row && `row ${row}`, across].filter(Boolean).join(', ');
}

function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  return items.filter((_, at) => scores[at] === Math.max(...scores));
}

/** The sheet that has most of the headers. A few columns may fit several, and then the rows' IDs decide. */
function sheetOf(pack: Pack, { header, rows }: Grid): Sheet {
  const columnsOf = (sheet: Sheet): Set<unknown> => new Set(header.cells.map((cell) => columnNamed(sheet, cell)));
  const isWhole = (sheet: Sheet): boolean => COLUMNS[sheet].every((column) => columnsOf(sheet).has(column));
  const idPlace = header.cells.findIndex((cell) => gist(cell) === ID.path);
  const knownRows = (sheet: Sheet): number =>
    rows.filter(({ cells }) =>
      pack[sheet].some(({ id }) => says(cells[idPlace]?.toLowerCase() ?? '', id.toLowerCase())),
    ).length;

  const whole = SHEETS.filter(isWhole);
  const fitting = best(whole.length > 0 ? whole : SHEETS, (sheet) => [...columnsOf(sheet)].filter(Boolean).length);
  const sheets = best(fitting, knownRows);
  if (sheets[0] && sheets.length === 1) return sheets[0];
  throw new BadFile(
    `The header in row ${header.number} could be that of ${oneOf(sheets.map(spelled))}. Include more of the sheet’s columns.`,
  );
}

/** Throws `BadFile` if the source is none of the sheets. */
export function tableOf(pack: Pack, { name, content }: Source): Table {
  if (content instanceof BadFile) throw content;
  const grid = gridOf(content);
  const sheet = sheetOf(pack, grid);
  return { ...grid, source: name, sheet, columns: grid.header.cells.map((cell) => columnNamed(sheet, cell)) };
}

export const headerFaults = (table: Table): SheetFault[] =>
  table.columns.flatMap((column, place) => {
    const first = table.columns.indexOf(column);
    if (!column || first === place) return [];
    return faultAt(table, table.header.number, column, `Column ${letterOf(first)} has this header too.`, place);
  });
