import type { Pack } from '../engine/ironsprue/pack/pack';
import { BadFile } from '../saves/badFile';
import { type UserFile, readAs } from '../saves/readFile';
import { standardPack } from '../games/ironsprue/files/standardPack';
import { ignoredText } from '../saves/unknownKeys';
import { readBytes } from './readBytes';
import { printable, type Terminal } from './terminal';

/** Reads a file, and names it in any complaint. */
export async function fromFile<T>(path: string, read: (bytes: Uint8Array) => T): Promise<T> {
  try {
    return read(await readBytes(path));
  } catch (error) {
    throw error instanceof BadFile ? new BadFile(`${path}: ${error.message}`) : error;
  }
}

export function tellIgnored(path: string, ignored: readonly string[], terminal: Terminal): void {
  if (ignored.length > 0) terminal.err(`${printable(`${path}: ${ignoredText(ignored)}`)}\n`);
}

/** Reads a file of one kind, and tells which of its keys were ignored. */
export async function fileAt<K extends UserFile['kind']>(
  kind: K,
  path: string,
  terminal: Terminal,
): Promise<UserFile & { kind: K }> {
  const file = await fromFile(path, (bytes) => readAs(kind, bytes));
  tellIgnored(path, file.ignored, terminal);
  return file;
}

/** With no path, the standard pack. */
export const packAt = async (path: string | undefined, terminal: Terminal): Promise<Pack> =>
  path === undefined ? standardPack : (await fileAt('rules', path, terminal)).pack;
