import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';
import { zlibSync } from 'fflate';
import { BadFile } from './badFile';
import { inflateInto, isChecked } from './zlib';

/** Some thirty times a roster with a custom item in every slot. */
const MOST_BYTES = 500_000;
/** Many times the longest real link. Words that follow a link look like more of it, so no more than this is read. */
const MOST_LETTERS = 16_000;

/** Base32 has no letter that chat, Markdown or an address gives a meaning to, and no case to lose. */
export const lettersOf = (file: object): string =>
  toBase32(zlibSync(new TextEncoder().encode(JSON.stringify(file)), { level: 9 })).toLowerCase();

/** Whether its letters would be read. */
export const fitsLink = (file: object): boolean =>
  new TextEncoder().encode(JSON.stringify(file)).length < MOST_BYTES && lettersOf(file).length <= MOST_LETTERS;

/** Null if the data is not a whole file. */
export function inflated(packed: Uint8Array, noun = 'roster'): Uint8Array | null {
  const bytes = inflateInto(packed, new Uint8Array(MOST_BYTES));
  if (bytes?.length === MOST_BYTES) throw new BadFile(`The link holds far more than a ${noun}.`);
  return bytes && isChecked(packed, bytes) ? bytes : null;
}

/** What follows the data is filled up to a whole group, and never read. */
function fileInBase32(letters: string, noun: string): Uint8Array | null {
  const [own = ''] = /^[A-Z2-7]*/.exec(letters.toUpperCase()) ?? [];
  return inflated(fromBase32(own.padEnd(8 * Math.ceil(own.length / 8), 'A')), noun);
}

/** The file that a link's letters hold. Throws `BadFile`. */
export function fileIn(letters: string, noun = 'roster', decode = fileInBase32): Uint8Array {
  const file = decode(letters.slice(0, MOST_LETTERS), noun);
  if (file) return file;
  throw new BadFile(
    letters.length > MOST_LETTERS
      ? `The link is too long to be a ${noun}.`
      : 'The link is cut off or damaged. Copy all of it, and try again.',
  );
}
