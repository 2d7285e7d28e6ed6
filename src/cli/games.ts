import type { CliGame } from './cliGame';
import { ironsprueCli } from './ironsprue/game';
import { overchargeCli } from './overcharge/game';
import { tandemCli } from './tandem/game';

/** A file that names no game is the first one's. */
export const CLI_GAMES: readonly CliGame[] = [ironsprueCli, tandemCli, overchargeCli];
