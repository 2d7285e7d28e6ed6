import { readCell } from './cells';
import type { PackSheets } from './columns';
import { columnsNamed, idPlaceIn, letterOf, type SheetRow } from './grid';
import { recordAt, type TextRecord } from './records';
import { quoted } from './text';

/** Delimited text, and what shows whether a line of it is a row. */
export interface TextLayout {
  text: string;
  delimiter: string;
  header: TextRecord;
  sheets: PackSheets;
  /** The pack's IDs, in lower case. */
  ids: ReadonlySet<string>;
}

const idIn = ({ header }: TextLayout, { cells }: TextRecord): string => cells[idPlaceIn(header.cells)] ?? '';

/** Two signs of three will do: an ID of the pack's, as many cells as the header, and values that suit their columns. */
function isRow(layout: TextLayout, line: TextRecord): boolean {
  const { header, ids } = layout;
  const isKnown = ids.has(idIn(layout, line).toLowerCase());
  const hasValues = line.cells.some((cell, place) => {
    const columns = Object.values(columnsNamed(layout.sheets, header.cells[place] ?? '') ?? {});
    // Any words would suit a column of text, so they prove nothing by themselves.
    const telling = columns.filter(
      ({ holds, path }) => path !== 'id' && (isKnown || !['text', 'link'].includes(holds)),
    );
    return cell !== '' && telling.some((column) => 'value' in readCell(column, cell.replace(/^"|"$/g, '')));
  });
  return [isKnown, line.width >= header.width, hasValues].filter(Boolean).length >= 2;
}

/**
 * One line, read alone. Marks in two of its cells do not join them if that would hide the row's ID, or put a tab in a
 * cell: cells copied from a spreadsheet have their marks as they were typed, and none holds a tab.
 */
function lineAt(layout: TextLayout, start: number): TextRecord {
  const { text, delimiter, header } = layout;
  const line = recordAt(text, start, delimiter, 'line');
  if (line.width >= header.width || !line.cells.some((cell) => cell.includes(delimiter))) return line;
  const bare = recordAt(text, start, delimiter, 'cell');
  const isJoined = delimiter === '\t' ? bare.width <= header.width : idIn(layout, line) === '' && isRow(layout, bare);
  return isJoined ? bare : line;
}

function linesOf(layout: TextLayout, { start, end }: TextRecord): TextRecord[] {
  const lines: TextRecord[] = [];
  for (let at = start; at < end;) {
    const line = lineAt(layout, at);
    if (line.cells.length > 0) lines.push(line);
    at = line.end;
  }
  return lines;
}

/** The ID of a row that lies inside one of the record's quoted cells. */
export function swallowedBy(layout: TextLayout, record: TextRecord): string | undefined {
  if (record.multiline === undefined) return undefined;
  const own = idIn(layout, record);
  const other = linesOf(layout, record).find((line) => ![own, ''].includes(idIn(layout, line)) && isRow(layout, line));
  return other && idIn(layout, other);
}

/** The record at `start`. Between tabs, marks round lines that are all rows are a note's own, or mean inches. */
export function recordIn(layout: TextLayout, start: number): TextRecord {
  const { text, delimiter, header } = layout;
  const record = recordAt(text, start, delimiter);
  const isTabbed = delimiter === '\t';
  if (record.multiline !== undefined)
    return isTabbed && linesOf(layout, record).every((line) => isRow(layout, line)) ? lineAt(layout, start) : record;
  // A lone cell may be a whole line that Excel put in column A.
  const [first = '', second] = record.cells;
  const isWrapped = !isTabbed && second === undefined && recordAt(first, 0, delimiter).width === header.width;
  return record.cells.length === 0 || isWrapped ? record : lineAt(layout, start);
}

/** What a record's quotation marks leave in doubt. */
export function doubtsAbout(layout: TextLayout, record: TextRecord): Pick<SheetRow, 'fault' | 'note'> {
  const { delimiter, header } = layout;
  const { cells, multiline, unclosed } = record;
  const overrun = (place: number | undefined, rows: string): Pick<SheetRow, 'fault'> => {
    const message = `A quotation mark opens this cell and closes on a later line, taking in ${rows}. Remove the marks, or put the cell’s text on one line.`;
    return { fault: { message, place } };
  };
  const swallowed = swallowedBy(layout, record);
  if (swallowed !== undefined) return overrun(multiline, `the row of ${quoted(swallowed)}`);
  const tabular = cells.findIndex((cell) => cell.includes('\n') && cell.includes(delimiter));
  if (delimiter === '\t') return tabular < 0 ? {} : overrun(tabular, 'what may be other rows');
  const isHarmless = (place: number): boolean =>
    !columnsNamed(layout.sheets, header.cells[place] ?? '') && record.width === header.width;
  if (unclosed !== undefined && !isHarmless(unclosed))
    return { fault: { message: 'A quotation mark opens a cell and does not close it.', place: unclosed } };
  return tabular < 0 ? {} : { note: `the quoted lines in column ${letterOf(tabular)} were read as one cell` };
}
