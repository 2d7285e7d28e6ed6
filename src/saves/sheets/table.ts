import { LOST_LETTER } from '../decode';
import { BadFile } from '../badFile';
import { oneOf, says } from './cells';
import { type BasePack, itemsIn, spaced } from '../packs/values';
import { type SheetColumn, columnsOf, type PackSheets, sheetsIn } from './columns';
import { columnsNamed, type Grid, idPlaceIn, letterOf, type SheetRow } from './grid';
import { lossIn, lostLetter } from './text';

/** A grid that is known to be one of the sheets. */
export interface SheetTable extends Grid {
  source: string;
  sheet: string;
  /** The column under each header, if it is one of ours. */
  columns: (SheetColumn | undefined)[];
  isTab?: true;
}

export interface SheetFault {
  source: string;
  sheet?: string;
  row?: number;
  /** The letter, unless the column is missing, and the header. */
  column?: { letter?: string; header: string };
  message: string;
}

/** The pack that sheets are read into, and the faults found so far. */
export interface ReadContext {
  sheets: PackSheets;
  pack: BasePack;
  faults: SheetFault[];
}

export function faultAt(table: SheetTable, row: number, column: SheetColumn, message: string): SheetFault {
  const fault = faultInCell(table, row, table.columns.indexOf(column), message);
  return { ...fault, column: fault.column ?? { header: column.header } };
}

const headerAt = ({ cells }: SheetRow, place: number): string =>
  cells[place]?.replace(/\s+/g, ' ').slice(0, 40) || 'no header';

/** By a cell's place, which may be under a header of the designer's own. A place of −1 blames the whole row. */
export function faultInCell(table: SheetTable, row: number, place: number, message: string): SheetFault {
  const header = table.columns[place]?.header ?? headerAt(table.header, place);
  const column = place >= 0 && { header, letter: letterOf(place) };
  return { source: table.source, sheet: table.sheet, row, ...(column && { column }), message };
}

/** Like `Equipment (guns.csv), row 4, column J (Pen)`. */
export function faultPlace({ source, sheet, row, column }: SheetFault): string {
  const across = column && (column.letter ? `column ${column.letter} (${column.header})` : `column ${column.header}`);
  return [sheet ? `${spaced(sheet)} (${source})` : source, row && `row ${row}`, across].filter(Boolean).join(', ');
}

function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  return items.filter((_, at) => scores[at] === Math.max(...scores));
}

/** Every ID in a pack's sheets, in lower case. */
export const idsIn = ({ sheets, pack }: ReadContext): Set<string> =>
  new Set(sheetsIn(sheets).flatMap((sheet) => itemsIn(pack, sheet).map(({ id }) => id.toLowerCase())));

const FOREIGN_COLUMNS = 3;
export const FOREIGN =
  'Most of its IDs and several of its columns are unknown. If it is another game’s sheet, take it to that game’s Workshop, or name that game with --system.';

/** Whether a grid that cannot be applied was probably never meant for this sheet. */
export function looksForeign({ sheets, pack }: ReadContext, { header, rows }: Grid, sheet: string): boolean {
  const unknown = header.cells.filter((cell) => cell !== '' && !columnsNamed(sheets, cell)?.[sheet]);
  const ids = rows.map(({ cells }) => cells[idPlaceIn(header.cells)]?.toLowerCase());
  const known = itemsIn(pack, sheet).filter(({ id }) => ids.includes(id.toLowerCase()));
  return unknown.length >= FOREIGN_COLUMNS && 4 * known.length < ids.length;
}

/** The sheet that has most of the headers. A few columns may fit several; then the IDs decide, or else `named`. */
function sheetOf(context: ReadContext, grid: Grid, named?: string): string {
  const [{ sheets, pack }, { header, rows }] = [context, grid];
  const ours = header.cells.map((cell) => columnsNamed(sheets, cell));
  const given = (sheet: string): Set<SheetColumn> => new Set(ours.flatMap((columns) => columns?.[sheet] ?? []));
  const isWhole = (sheet: string): boolean => columnsOf(sheets, sheet).every((column) => given(sheet).has(column));
  const idPlace = idPlaceIn(header.cells);
  const knownRows = (sheet: string): number =>
    rows.filter(({ cells }) =>
      itemsIn(pack, sheet).some(({ id }) => says(cells[idPlace]?.toLowerCase() ?? '', id.toLowerCase())),
    ).length;

  const whole = sheetsIn(sheets).filter(isWhole);
  const fitting = best(whole.length > 0 ? whole : sheetsIn(sheets), (sheet) => given(sheet).size);
  const likeliest = best(best(fitting, knownRows), (sheet) => Number(sheet === named));
  if (likeliest[0] && likeliest.length === 1) return likeliest[0];
  // An ID that could not be read is the real cause.
  for (const { number, cells, fault } of rows) {
    const [id = '', place] = [cells[idPlace], fault?.place ?? idPlace];
    const cause = fault?.place === undefined ? lossIn(id) : fault.message;
    if (cause) throw new BadFile(`See row ${number}, column ${letterOf(place)} (${headerAt(header, place)}): ${cause}`);
  }
  const doubt = `The header in row ${header.number} could be that of ${oneOf(likeliest.map(spaced))}. Include more of the sheet’s columns.`;
  throw new BadFile(likeliest.every((sheet) => looksForeign(context, grid, sheet)) ? `${doubt} ${FOREIGN}` : doubt);
}

/** `named` is the sheet that a tab is called after. Throws `BadFile` if the grid could be several. */
export function tableOf(context: ReadContext, source: string, grid: Grid, named?: string): SheetTable {
  const sheet = sheetOf(context, grid, named);
  const columns = grid.header.cells.map((cell) => columnsNamed(context.sheets, cell)?.[sheet]);
  return { ...grid, source, sheet, columns };
}

export const headerFaults = (table: SheetTable): SheetFault[] =>
  table.columns.flatMap((column, place) => {
    if (!column) return [];
    const [cell = '', first] = [table.header.cells[place], table.columns.indexOf(column)];
    // What is left of the designer's own header may only happen to spell one of ours.
    if (cell.includes(LOST_LETTER)) return faultInCell(table, table.header.number, place, lostLetter(cell));
    if (first === place) return [];
    return faultInCell(table, table.header.number, place, `Column ${letterOf(first)} has this header too.`);
  });
