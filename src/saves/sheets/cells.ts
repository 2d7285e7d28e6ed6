import { DICE_SUM_FORM, readDiceSum } from '../../engine/core/dice';
import { type CellValue, gist, type SheetColumn, type Spellings } from './columns';
import { damageTo, isBlotted, isDate, lossIn, NO, quoted, unescaped, unguarded, YES } from './text';

/** A fault is a sentence about the cell. */
export type CellReading = { value: CellValue } | { fault: string };

export const oneOf = (items: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** Full-width digits, and every dash that passes for a minus sign. */
const ascii = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/^'/, '')
    .replace(/[−‐-—]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1');

function misfit(cell: string, wanted: string): CellReading {
  const damage = damageTo(cell) ?? (/^\d{1,2}\/\d{1,2}$/.test(cell) ? 'looks like a date' : null);
  return { fault: `${quoted(cell)} ${damage ? `${damage}. It must be` : 'is not'} ${wanted}.` };
}

function wholeNumber(cell: string, large: boolean): CellReading {
  // The accounting format puts a negative number in brackets.
  const text = ascii(cell).replace(/^\((.*)\)$/, '-$1');
  if (large && /^\+?[1-9][.,]\d{3}$/.test(text))
    return { fault: `${quoted(cell)} may mean thousands or decimals. Write it with digits alone.` };
  const value = /^[+-]?\d+([.,]\d*)?(E[+-]\d\d)?$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  // Adding 0 makes 0 of −0.
  return Number.isInteger(value) ? { value: value + 0 } : misfit(cell, 'a whole number');
}

function diceText(cell: string, flat = false): CellReading {
  const plain = flat && wholeNumber(cell, false);
  if (plain && 'value' in plain) return { value: String(plain.value) };
  const value = ascii(cell)
    .toLowerCase()
    .replace(/\s*d\s*/, 'd')
    .replace(/^d/, '1d');
  return readDiceSum(value) ? { value } : misfit(cell, `${flat ? 'a whole number, or ' : ''}${DICE_SUM_FORM}`);
}

function flag(cell: string): CellReading {
  const text = ascii(cell).toLowerCase();
  if (YES.includes(text) || /^(1([.,]0+)?|[✓✔☑×])$/.test(text)) return { value: true };
  return NO.includes(text) || /^(0([.,]0+)?|-|☐|)$/.test(text) ? { value: false } : misfit(cell, 'yes or no');
}

function keyword(cell: string, words: Spellings): CellReading {
  const value = Object.keys(words).find((word) => [word, words[word] ?? word].map(gist).includes(gist(cell)));
  return value ? { value } : misfit(cell, oneOf(Object.values(words)));
}

function keywords(cell: string, words: Spellings): CellReading {
  const each = cell.split(/[\s,;/|+&]+/).filter(Boolean);
  const readings = isDate(cell) ? [keyword(cell, words)] : each.map((word) => keyword(word, words));
  const value = readings.flatMap((reading) => ('value' in reading ? [String(reading.value)] : []));
  return readings.find((reading) => 'fault' in reading) ?? { value };
}

/** Whether a cell says some text, though a spreadsheet may have taken its apostrophe or its foreign letters. */
export const says = (cell: string, text: string): boolean =>
  [unguarded(cell), unescaped(cell)].some((reading) => reading === text || isBlotted(reading, text));

function freeText(cell: string): CellReading {
  const damage = damageTo(cell);
  if (!damage) return { value: unguarded(cell) };
  return { fault: `${quoted(cell)} ${damage}. Type it again; an apostrophe left in front keeps it as text.` };
}

const linksIn = (cell: string): string[] =>
  cell
    .split(/[,;\n]/)
    .map((each) => each.trim())
    .filter(Boolean);

/** Reads a trimmed cell. `was` is what the pack holds there. A link is read as text, to be followed later. */
export function readCell(column: SheetColumn, cell: string, was?: CellValue): CellReading {
  const isText = column.holds === 'text' || column.holds === 'link';
  if (isText && cell !== '' && typeof was === 'string' && says(cell, was)) return { value: was };
  const loss = lossIn(cell);
  if (loss) return { fault: loss };
  if (column.holds === 'flag') return flag(cell);
  if (column.holds === 'words') return keywords(cell, column.words);
  if (column.holds === 'links') return { value: Array.isArray(was) && cell === was.join(', ') ? was : linksIn(cell) };
  if (cell === '') return { value: undefined };
  switch (column.holds) {
    case 'setting':
      if (typeof was === 'boolean') return flag(cell);
      return typeof was === 'string' ? diceText(cell, column.flat) : wholeNumber(cell, false);
    case 'number':
    case 'large':
      return wholeNumber(cell, column.holds === 'large');
    case 'dice':
      return diceText(cell, column.flat);
    case 'word':
      return keyword(cell, column.words);
    case 'text':
    case 'link':
      return freeText(cell);
  }
}
