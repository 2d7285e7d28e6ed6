import { BadFile } from '../saves/badFile';
import { gameFor } from '../saves/systems';
import { campaignCli } from './campaign/game';
import type { CliGame, DuelGame } from './cliGame';
import { ironsprueCli } from './ironsprue/game';
import { overchargeCli } from './overcharge/game';
import { tandemCli } from './tandem/game';

export const DUEL_GAMES: readonly DuelGame[] = [ironsprueCli, tandemCli, overchargeCli];

/** A file that names no game is the first one's. */
export const CLI_GAMES: readonly CliGame[] = [...DUEL_GAMES, campaignCli];

export function duelGameFor(file: { system?: string }): DuelGame {
  const { system } = gameFor(CLI_GAMES, file);
  const game = DUEL_GAMES.find((each) => each.system === system);
  if (!game)
    throw new BadFile(`This file is for "${system}", which has no rosters to search, sweep or set against each other.`);
  return game;
}
