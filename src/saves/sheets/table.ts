import type { Pack } from '../../engine/ironsprue/pack/pack';
import { LOST_LETTER } from '../decode';
import { BadFile } from '../badFile';
import { oneOf, says } from './cells';
import { type Column, COLUMNS, type Sheet, SHEETS, spelled } from './columns';
import { columnsNamed, type Grid, idPlaceIn, letterOf, type Row } from './grid';
import { lossIn, lostLetter } from './text';

/** A grid that is known to be one of the sheets. */
export interface Table extends Grid {
  source: string;
  sheet: Sheet;
  /** The column under each header, if it is one of ours. */
  columns: (Column | undefined)[];
  isTab?: true;
}

export interface SheetFault {
  source: string;
  sheet?: Sheet;
  row?: number;
  /** The letter, unless the column is missing, and the header. */
  column?: { letter?: string; header: string };
  message: string;
}

export function faultAt(table: Table, row: number, column: Column, message: string): SheetFault {
  const fault = faultInCell(table, row, table.columns.indexOf(column), message);
  return { ...fault, column: fault.column ?? { header: column.header } };
}

const headerAt = ({ cells }: Row, place: number): string =>
  cells[place]?.replace(/\s+/g, ' ').slice(0, 40) || 'no header';

/** By a cell's place, which may be under a header of the designer's own. A place of −1 blames the whole row. */
export function faultInCell(table: Table, row: number, place: number, message: string): SheetFault {
  const header = table.columns[place]?.header ?? headerAt(table.header, place);
  const column = place >= 0 && { header, letter: letterOf(place) };
  return { source: table.source, sheet: table.sheet, row, ...(column && { column }), message };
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

/** Every ID in a pack's sheets, in lower case. */
export const idsIn = (pack: Pack): Set<string> =>
  new Set(SHEETS.flatMap((sheet) => pack[sheet].map(({ id }) => id.toLowerCase())));

/** The sheet that has most of the headers. A few columns may fit several; then the IDs decide, or else `named`. */
function sheetOf(pack: Pack, { header, rows }: Grid, named?: Sheet): Sheet {
  const ours = header.cells.flatMap((cell) => columnsNamed(cell) ?? []);
  const columnsOf = (sheet: Sheet): Set<Column> => new Set(ours.flatMap((columns) => columns[sheet] ?? []));
  const isWhole = (sheet: Sheet): boolean => COLUMNS[sheet].every((column) => columnsOf(sheet).has(column));
  const idPlace = idPlaceIn(header.cells);
  const knownRows = (sheet: Sheet): number =>
    rows.filter(({ cells }) =>
      pack[sheet].some(({ id }) => says(cells[idPlace]?.toLowerCase() ?? '', id.toLowerCase())),
    ).length;

  const whole = SHEETS.filter(isWhole);
  const fitting = best(whole.length > 0 ? whole : SHEETS, (sheet) => columnsOf(sheet).size);
  const sheets = best(best(fitting, knownRows), (sheet) => Number(sheet === named));
  if (sheets[0] && sheets.length === 1) return sheets[0];
  // An ID that could not be read is the real cause.
  for (const { number, cells, fault } of rows) {
    const [id = '', place] = [cells[idPlace], fault?.place ?? idPlace];
    const cause = fault?.place === undefined ? lossIn(id) : fault.message;
    if (cause) throw new BadFile(`See row ${number}, column ${letterOf(place)} (${headerAt(header, place)}): ${cause}`);
  }
  throw new BadFile(
    `The header in row ${header.number} could be that of ${oneOf(sheets.map(spelled))}. Include more of the sheet’s columns.`,
  );
}

/** `named` is the sheet that a tab is called after. Throws `BadFile` if the grid could be several. */
export function tableOf(pack: Pack, source: string, grid: Grid, named?: Sheet): Table {
  const sheet = sheetOf(pack, grid, named);
  return { ...grid, source, sheet, columns: grid.header.cells.map((cell) => columnsNamed(cell)?.[sheet]) };
}

export const headerFaults = (table: Table): SheetFault[] =>
  table.columns.flatMap((column, place) => {
    if (!column) return [];
    const [cell = '', first] = [table.header.cells[place], table.columns.indexOf(column)];
    // What is left of the designer's own header may only happen to spell one of ours.
    if (cell.includes(LOST_LETTER)) return faultInCell(table, table.header.number, place, lostLetter(cell));
    if (first === place) return [];
    return faultInCell(table, table.header.number, place, `Column ${letterOf(first)} has this header too.`);
  });
