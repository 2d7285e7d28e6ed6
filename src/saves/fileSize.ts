import { BadFile } from './badFile';

export const MOST_BYTES = 20 * 1024 * 1024;
export const MOST_BACKUP_BYTES = 400 * 1024 * 1024;

/** How much of each end of a file is searched for a backup's `format`, to learn its limit without reading it all. */
export const END_BYTES = 4096;

export function checkSize(bytes: number, ends = ''): void {
  const most = /"ironsprue\\?\/backup"/.test(ends.replaceAll('\0', '')) ? MOST_BACKUP_BYTES : MOST_BYTES;
  if (bytes > most)
    throw new BadFile(`The file is ${Math.ceil(bytes / 2 ** 20)} MB, and the limit is ${most / 2 ** 20} MB.`);
}
