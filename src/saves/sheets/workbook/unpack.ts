import { Unzip, UnzipInflate } from 'fflate';
import { BadFile } from '../../badFile';

/** Room for eight tabs with every one of a spreadsheet's 16,384 columns formatted. */
const MOST_UNPACKED_BYTES = 100 * 2 ** 20;
const MOST_PARTS = 2000;
/** A step unpacks to at most a thousand times this, which is how far the limit can be overshot. */
const STEP_BYTES = 8192;

export const DAMAGED = 'This workbook is damaged or cut off. Save it again as .xlsx.';

const isRead = (path: string): boolean => /^xl\/(_rels\/|worksheets\/)?[^/]+\.xml(\.rels)?$/.test(path);

function whatElse(paths: readonly string[]): string {
  if (paths.includes('mimetype')) return 'This is an OpenDocument file, such as an .ods workbook. Save it as .xlsx.';
  if (paths.includes('xl/workbook.bin')) return 'This is a binary .xlsb workbook. Save it as .xlsx.';
  if (paths.some((path) => path.endsWith('.iwa'))) return 'This is a Numbers file. Export it to Excel, as .xlsx.';
  if (paths.some((path) => path.startsWith('xl/'))) return DAMAGED;
  if (paths.includes('[Content_Types].xml')) return 'This is an Office file, but not a workbook.';
  return 'This is a ZIP archive, not a workbook. Unpack it, and bring the files inside.';
}

/**
 * The XML parts of a workbook that hold its cells, by path. Bytes are counted as they come, since the sizes that an
 * archive states need not be true. Throws `BadFile`.
 */
export function unpack(bytes: Uint8Array): Map<string, string> {
  const [paths, parts]: [string[], Map<string, string>] = [[], new Map<string, string>()];
  let size = 0;
  const archive = new Unzip((file) => {
    if (paths.push(file.name) > MOST_PARTS) throw new BadFile(`It holds more than ${MOST_PARTS} files.`);
    if (!isRead(file.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      if ((size += chunk.length) > MOST_UNPACKED_BYTES)
        throw new BadFile(`Unpacked, this workbook is over the limit of ${MOST_UNPACKED_BYTES / 2 ** 20} MB.`);
      text += decoder.decode(chunk, { stream: !isLast });
      if (isLast) parts.set(file.name, text);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP_BYTES)
      archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof BadFile ? error : new BadFile(DAMAGED, { cause: error });
  }
  if (!parts.has('xl/workbook.xml')) throw new BadFile(whatElse(paths));
  return parts;
}
