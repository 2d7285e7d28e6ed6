import { BadFile, placeOf } from './badFile';
import { decode, losesLetters, LOST_LETTER } from './decode';
import { checkSize, END_BYTES } from './fileSize';
import { lostLetterIn, parseJson } from './json';
import type { Group } from './schemaParts';
import { likelyKey, nearMiss } from './unknownKeys';

const SAVE_AS_UTF8 = 'Save the file as UTF-8, and try again.';

function parse(text: string): Group {
  if (text.trim() === '') throw new BadFile('The file is empty.');
  if (text.startsWith('PK\x03\x04'))
    throw new BadFile(
      'This is not an Ironsprue file, but a ZIP archive. Unpack it, and use the files inside. A workbook goes to Spreadsheets in the Workshop, or to "ironsprue rules import".',
    );
  if (text.startsWith('{\0') || text.startsWith('\0{'))
    throw new BadFile(`The file has zero bytes between its letters. ${SAVE_AS_UTF8}`);
  if (!/^\s*\{/.test(text))
    throw new BadFile(
      'This is not an Ironsprue file: it does not begin with "{", as a JSON object does. A sheet goes to Spreadsheets in the Workshop, or to "ironsprue rules import".',
    );
  return parseJson(text) as Group;
}

/** The refusal of a file that lacks one of the envelope's two keys, which may only be misspelt. */
function lacking(wanted: string, document: Group, message: string): BadFile {
  const typed = wanted in document ? undefined : Object.keys(document).find((key) => likelyKey(key, [wanted], {}));
  return new BadFile(typed === undefined ? message : `${message}\n${nearMiss([typed], wanted)}`);
}

export interface Envelope {
  format: string;
  version: number;
  /** The game that the file names, if it names one. */
  system?: string;
  document: unknown;
  text: string;
}

/** Reads a file as far as its `format`, `version` and `system`, whatever editor last saved it. */
export function openEnvelope(file: Uint8Array | string): Envelope {
  const textOf = (content: Uint8Array | string): string => (typeof content === 'string' ? content : decode(content));
  checkSize(file.length, [file.slice(0, END_BYTES), file.slice(-END_BYTES)].map(textOf).join());
  const text = textOf(file).replace(/^\uFEFF+/, '');
  const document = parse(text);
  const { format, version, system } = document;
  if (typeof format !== 'string' || !format.startsWith('ironsprue/'))
    throw lacking(
      'format',
      document,
      'This is not an Ironsprue file: it has no "format" that begins with "ironsprue/".',
    );
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw lacking('version', document, 'The file has no "version", or one that is not a whole number from 1.');
  if (format !== 'ironsprue/backup') checkSize(file.length);
  const lost = typeof file !== 'string' && text.includes(LOST_LETTER) && losesLetters(file) && lostLetterIn(document);
  if (lost) throw new BadFile(`At ${placeOf(lost)}: a letter could not be read. ${SAVE_AS_UTF8}`);
  return { format, version, system: typeof system === 'string' ? system : undefined, document, text };
}
