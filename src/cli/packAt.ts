import { existsSync } from 'node:fs';
import type { Types } from '../engine/core/rules';
import { BadFile } from '../saves/badFile';
import { type Edited, readFile } from '../saves/readFile';
import { OtherSystem } from '../saves/systems';
import type { CliGame } from './cliGame';
import { editedAt } from './fromFile';
import { CLI_GAMES } from './games';
import type { Terminal } from './terminal';

/** The file of a pack that comes with a game. It goes by its ID, where no file has that name. */
export function shippedPack(name: string): Uint8Array | undefined {
  const file = CLI_GAMES.flatMap(({ shippedPacks = [] }) => shippedPacks).find(
    ({ id }) => id === name.trim().toLowerCase(),
  );
  return file && !existsSync(name) ? Buffer.from(JSON.stringify(file)) : undefined;
}

/** The sound pack at a path, and with no path the standard one. */
export async function packAt<T extends Types>(
  game: CliGame<T>,
  path: string | undefined,
  terminal: Terminal,
): Promise<T['pack']> {
  if (path === undefined) return game.standardPack;
  const read = (bytes: Uint8Array): Edited<T['pack']> => {
    try {
      return game.readPack(readFile(bytes));
    } catch (error) {
      const isOurs = error instanceof OtherSystem && CLI_GAMES.some(({ system }) => system === error.system);
      throw isOurs ? new BadFile(`${error.message} To use it, give --system ${error.system}.`) : error;
    }
  };
  const shipped = shippedPack(path);
  return shipped ? read(shipped).value : editedAt(path, read, terminal);
}
