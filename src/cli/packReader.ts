import { BadFile } from '../saves/badFile';
import type { Edited } from '../saves/readFile';
import { OtherSystem } from '../saves/systems';
import { editedAt } from './fromFile';
import { CLI_GAMES } from './games';
import type { Terminal } from './terminal';

/** Gives the sound pack at a path, and with no path the standard one. */
export type PackReader<P> = (path: string | undefined, terminal: Terminal) => Promise<P>;

export function packReader<P>(standard: P, readSound: (bytes: Uint8Array) => Edited<P>): PackReader<P> {
  const read = (bytes: Uint8Array): Edited<P> => {
    try {
      return readSound(bytes);
    } catch (error) {
      const isOurs = error instanceof OtherSystem && CLI_GAMES.some(({ system }) => system === error.system);
      throw isOurs ? new BadFile(`${error.message} To use it, give --system ${error.system}.`) : error;
    }
  };
  return async (path, terminal) => (path === undefined ? standard : editedAt(path, read, terminal));
}
