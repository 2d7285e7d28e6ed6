/** One row of delimited text, which is several lines if a quoted cell holds line breaks. */
export interface TextRecord {
  /** Trimmed, and without the empty ones at the end. */
  cells: string[];
  /** How many cells were written, empty ones included. */
  width: number;
  /** Where it begins in the text, and where the next one does. */
  start: number;
  end: number;
  /** The place of the first cell that a quotation mark opens and none closes. It is read as it was typed. */
  unclosed?: number;
  /** The place of the first quoted cell that holds a line break. */
  multiline?: number;
}

/** How far a quoted cell may reach: over line breaks, to the end of its line, or only to the next delimiter. */
export type QuoteReach = 'text' | 'line' | 'cell';

const MOST_COLUMNS = 16_384;

function pastSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === ' ' || text[at] === '\u00a0') at++;
  return at;
}

const endsCell = (letter: string | undefined, delimiter: string): boolean =>
  letter === delimiter || letter === '\n' || letter === undefined;

/** The cell at `start`, if it is quoted from end to end. Spaces outside the marks do not count. */
function quotedCell(text: string, start: number, delimiter: string): { cell: string; end: number } | undefined {
  const open = pastSpaces(text, start);
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  const end = pastSpaces(text, close + 1);
  return endsCell(text[end], delimiter) ? { cell: text.slice(open + 1, close).replaceAll('""', '"'), end } : undefined;
}

const isWithin = (cell: string, reach: QuoteReach, delimiter: string): boolean =>
  reach === 'text' || (!cell.includes('\n') && (reach === 'line' || !cell.includes(delimiter)));

/** `="007"` is how other programs keep a spreadsheet's hands off text. */
const tidy = (cell: string): string => cell.replace(/^="([^"]*)"$/, '$1').trim();

/**
 * Splits the record at `start`. A CSV library gives up on a whole row or file at one stray quotation mark. Here each
 * cell is judged alone, and one that is not properly quoted keeps its marks as text.
 */
export function recordAt(text: string, start: number, delimiter: string, reach: QuoteReach = 'text'): TextRecord {
  const record: TextRecord = { cells: [], width: 0, start, end: start };
  for (let more = true; more; more = text[record.end++] === delimiter) {
    const [from, place] = [record.end, record.width++];
    if (endsCell(text[from], delimiter)) continue;
    const quoted = quotedCell(text, from, delimiter);
    let cell: string;
    if (quoted && isWithin(quoted.cell, reach, delimiter)) {
      [cell, record.end] = [tidy(quoted.cell), quoted.end];
      if (quoted.cell.includes('\n')) record.multiline ??= place;
    } else {
      while (!endsCell(text[record.end], delimiter)) record.end++;
      cell = tidy(text.slice(from, record.end).trim());
      if (cell.startsWith('"') && cell.split('"').length % 2 === 0) record.unclosed ??= place;
    }
    if (cell === '' || place >= MOST_COLUMNS) continue;
    while (record.cells.length < place) record.cells.push('');
    record.cells.push(cell);
  }
  return record;
}
