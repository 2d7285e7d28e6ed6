import { fromBase32, toBase32 } from '@exodus/bytes/base32.js';
import { zlibSync } from 'fflate';
import { BadFile } from '../../../saves/badFile';
import { withUnderscores } from './droppedUnderscores';
import { bytesOfBase64url, inflateInto, isChecked } from '../../../saves/zlib';

/** Some thirty times a roster with a custom item in every slot. */
const MOST_BYTES = 500_000;

/** Base32 has no letter that chat, Markdown or an address gives a meaning to, and no case to lose. */
export const lettersOf = (text: string): string =>
  toBase32(zlibSync(new TextEncoder().encode(text), { level: 9 })).toLowerCase();

/** What follows the data is filled up to a whole group, and never read. */
function bytesOfBase32(letters: string): Uint8Array {
  const [own = ''] = /^[A-Z2-7]*/.exec(letters.toUpperCase()) ?? [];
  return fromBase32(own.padEnd(8 * Math.ceil(own.length / 8), 'A'));
}

/** Null if the letters are not a whole file. Links of the first release are in base64url, where zlib begins with "e". */
export function fileIn(letters: string): Uint8Array | null {
  const base64 = letters.startsWith('e');
  const packed = base64 ? bytesOfBase64url(letters) : bytesOfBase32(letters);
  const bytes = inflateInto(packed, new Uint8Array(MOST_BYTES));
  if (bytes?.length === MOST_BYTES) throw new BadFile('The link holds far more than a roster.');
  if (bytes && isChecked(packed, bytes)) return bytes;
  return base64 ? withUnderscores(letters) : null;
}
