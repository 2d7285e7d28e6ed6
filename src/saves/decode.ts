import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** What stands in decoded text for a letter that could not be read. */
export const LOST_LETTER = '\uFFFD';

/** The platform's own, since the library's would add 5 kB to the first script. */
const decoderFor = (bytes: Uint8Array, fatal: boolean): TextDecoder =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal });

/** Reads UTF-8, or UTF-16 with a byte-order mark. A letter in any other encoding becomes `LOST_LETTER`. */
export const decode = (bytes: Uint8Array): string => decoderFor(bytes, false).decode(bytes);

/** Whether `decode` loses a letter. A file may also hold `LOST_LETTER` itself, as part of a name that was typed so. */
export function losesLetters(bytes: Uint8Array): boolean {
  try {
    decoderFor(bytes, true).decode(bytes);
    return false;
  } catch {
    return true;
  }
}
