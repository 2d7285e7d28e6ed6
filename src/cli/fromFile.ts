import { BadFile } from '../saves/badFile';
import { ignoredText } from '../saves/unknownKeys';
import { readBytes } from './readBytes';
import { printable, type Terminal } from './terminal';
import type { Edited } from '../saves/readFile';

function blame(path: string, error: unknown): never {
  throw error instanceof BadFile ? new BadFile(`${path}: ${error.message}`) : error;
}

/** Works on a file that has been read, and names it in any complaint. */
export function naming<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return blame(path, error);
  }
}

/** Reads a file, and names it in any complaint. */
export const fromFile = <T>(path: string, read: (bytes: Uint8Array) => T): Promise<T> =>
  readBytes(path)
    .then(read)
    .catch((error: unknown) => blame(path, error));

export function tellIgnored(path: string, ignored: readonly string[], terminal: Terminal): void {
  if (ignored.length > 0) terminal.err(`${printable(`${path}: ${ignoredText(ignored)}`)}\n`);
}

/** Reads a pack, a roster or a map, and tells which of its keys were ignored. */
export async function editedAt<V>(
  path: string,
  read: (bytes: Uint8Array) => Edited<V>,
  terminal: Terminal,
): Promise<V> {
  const { value, ignored } = await fromFile(path, read);
  tellIgnored(path, ignored, terminal);
  return value;
}
