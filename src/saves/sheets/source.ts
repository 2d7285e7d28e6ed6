import { BadFile } from '../badFile';
import type { WorkbookTab } from './grid';

/** A file, or pasted cells. The name serves only to say where a fault is. */
export interface SheetSource {
  name: string;
  /** Delimited text, or a workbook's tabs. Or why it could not be read, so that this is told among the other faults. */
  content: Uint8Array | string | { tabs: WorkbookTab[] } | BadFile;
}

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Microsoft's container for `.xls`, and for any workbook that needs a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
/** The name of its stream in the second case, in UTF-16. */
const ENCRYPTED = 'EncryptedPackage'.split('').join('\0');

/** Knows a workbook by its content, and only then fetches the code that reads one. Throws `BadFile`. */
export async function contentOf(bytes: Uint8Array): Promise<SheetSource['content']> {
  const beginsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (beginsWith(COMPOUND_FILE)) {
    throw new BadFile(
      new TextDecoder().decode(bytes).includes(ENCRYPTED)
        ? 'This workbook is encrypted. Save a copy as .xlsx without a password.'
        : 'This is an old Office file, such as an .xls workbook. Save it as .xlsx.',
    );
  }
  if (!beginsWith(ZIP)) return bytes;
  const { readWorkbook } = await import('./workbook/readWorkbook');
  return { tabs: await readWorkbook(bytes) };
}
