/** What stands in decoded text for a letter that could not be read. */
export const LOST_LETTER = '\uFFFD';

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. A letter in any other encoding becomes `LOST_LETTER`. */
export const decode = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

/** Whether `decode` loses a letter. A file may also hold `LOST_LETTER` itself, as part of a name that was typed so. */
export function losesLetters(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return false;
  } catch {
    return true;
  }
}
