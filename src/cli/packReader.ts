import { existsSync } from 'node:fs';
import { BadFile } from '../saves/badFile';
import type { Edited } from '../saves/readFile';
import { OtherSystem } from '../saves/systems';
import { editedAt } from './fromFile';
import { CLI_GAMES } from './games';
import type { Terminal } from './terminal';

/** Gives the sound pack at a path, and with no path the standard one. */
export type PackReader<P> = (path: string | undefined, terminal: Terminal) => Promise<P>;

/** `shipped` are the files of other packs that come with the game. Each goes by its ID, where no file has that name. */
export function packReader<P>(
  standard: P,
  readSound: (bytes: Uint8Array) => Edited<P>,
  shipped: readonly { id: string }[] = [],
): PackReader<P> {
  const read = (bytes: Uint8Array): Edited<P> => {
    try {
      return readSound(bytes);
    } catch (error) {
      const isOurs = error instanceof OtherSystem && CLI_GAMES.some(({ system }) => system === error.system);
      throw isOurs ? new BadFile(`${error.message} To use it, give --system ${error.system}.`) : error;
    }
  };
  return async (path, terminal) => {
    if (path === undefined) return standard;
    const file = shipped.find(({ id }) => id === path.trim().toLowerCase());
    if (file && !existsSync(path)) return read(Buffer.from(JSON.stringify(file))).value;
    return editedAt(path, read, terminal);
  };
}
