import type { CliGame } from './cliGame';
import { ironsprueCli } from './ironsprue/game';
import type { Match } from '../saves/match';
import { type FileInput, readFile, readSaveOf } from '../saves/readFile';
import { gameFor } from '../saves/systems';

/** A file that names no game is the first one's. */
export const CLI_GAMES: readonly CliGame[] = [ironsprueCli];

/** Reads a save of whichever game it names. Throws `BadFile`. */
export function readListedSave(input: FileInput): Match {
  const file = readFile(input);
  return readSaveOf(gameFor(CLI_GAMES, file).game, file);
}
