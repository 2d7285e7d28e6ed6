import { BadFile } from '../badFile';
import { decode } from '../decode';
import { checkSize } from '../fileSize';
import type { PackSheets } from './columns';
import { type Grid, HEADER_WITHIN, isHeader, noHeader, type SheetRow, rowsUnder } from './grid';
import { type QuoteReach, recordAt } from './records';
import { doubtsAbout, type TextLayout, recordIn, swallowedBy } from './strayQuotes';
import { SAVE_AGAIN } from './text';

const DELIMITERS = [',', ';', '\t', '|'];

/** `width` counts the empty cells at its end too. */
type WrittenRow = SheetRow & { width: number };

function textOf(content: Uint8Array | string): string {
  checkSize(content.length);
  const decoded = typeof content === 'string' ? content : decode(content);
  let { length } = decoded;
  // Old Windows programs end a file with Ctrl+Z.
  while (length > 0 && '\0\x1a'.includes(decoded.charAt(length - 1))) length--;
  const text = decoded
    .slice(0, length)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\n'.repeat(end.length)));
  if (text.trim() === '') throw new BadFile('It is empty.');
  if (text.includes('\0')) throw new BadFile(`It is not text, or is UTF-16 with no byte-order mark. ${SAVE_AGAIN}`);
  if (/^\s*\{\s*"/.test(text)) throw new BadFile('This is JSON, not a sheet.');
  return text;
}

function headerIn(
  search: Omit<TextLayout, 'header'>,
  reach: QuoteReach,
): { layout: TextLayout; number: number } | undefined {
  const { text, delimiter } = search;
  for (let [number, at] = [1, 0]; number <= HEADER_WITHIN && at < text.length; number++) {
    const layout = { ...search, header: recordAt(text, at, delimiter, reach) };
    if (isHeader(layout.sheets, layout.header.cells) && !swallowedBy(layout, layout.header)) return { layout, number };
    at = layout.header.end;
  }
  return undefined;
}

function* rowsAfter(layout: TextLayout, headerNumber: number): Generator<WrittenRow> {
  for (let [number, at] = [headerNumber + 1, layout.header.end]; at < layout.text.length; number++) {
    const record = recordIn(layout, at);
    const { cells, width } = record;
    if (cells.length > 0) yield { number, cells, width, ...doubtsAbout(layout, record) };
    at = record.end;
  }
}

/** Excel, where it expects another delimiter, puts each whole line in column A, and saves it so. */
function unwrapped(row: WrittenRow, width: number): WrittenRow {
  const [line = '', ...rest] = row.cells;
  if (rest.length > 0) return row;
  const splits = DELIMITERS.map((delimiter) => recordAt(line, 0, delimiter));
  const split = splits.find((each) => each.width === width && each.end > line.length);
  return split ? { ...row, cells: split.cells, width } : row;
}

/** A cell too many means that a delimiter inside a value has pushed the rest of the row out of place. */
function measured(rows: WrittenRow[], width: number): SheetRow[] {
  const allLonger = rows.every((row) => row.width > width);
  return rows.map((row) => {
    if (row.fault || row.width <= width || (allLonger && row.cells.length <= width)) return row;
    const message = `It has ${row.width} cells, and the header has ${width}. Put quotes round a cell like "3,0".`;
    return { ...row, fault: { message } };
  });
}

/**
 * The header and the rows under it, in whatever dialect. `ids` are the pack's, in lower case. Throws `BadFile` if there
 * is no table to speak of.
 */
export function gridOf(sheets: PackSheets, content: Uint8Array | string, ids: ReadonlySet<string>): Grid {
  const whole = textOf(content);
  // Excel obeys a sep= line and does not show it, so it is no row.
  const [sepLine = '', named] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(whole) ?? [];
  const text = whole.slice(sepLine.length);
  // A stray quotation mark in a title or in the header hides it, unless each line is read alone.
  for (const reach of ['text', 'line'] as const) {
    for (const delimiter of named ? [named, ...DELIMITERS] : DELIMITERS) {
      const found = headerIn({ text, delimiter, sheets, ids }, reach);
      if (!found) continue;
      const { cells, width } = found.layout.header;
      const header = { number: found.number, cells };
      const rows = rowsUnder(header, rowsAfter(found.layout, found.number)).map((row) => unwrapped(row, width));
      return { header, rows: measured(rows, width) };
    }
  }
  throw new BadFile(noHeader(sheets));
}
