import { type Command, Option } from 'commander';
import { listed } from '../../saves/words';
import type { Duels } from '../../sim/studies/duels';
import { wholeNumber } from '../arguments';
import { DUEL_GAMES } from '../games';
import { wrongCall } from '../sim/options';

export const systemOption = (usual = "the rosters', or else ironsprue"): Option =>
  new Option('--system <game>', `the game (default: ${usual})`).choices(DUEL_GAMES.map(({ system }) => system));

export const botOption = (): Option =>
  new Option('--bot <name>', 'who plays both sides').argParser((text) => text.trim().toLowerCase()).default('veteran');

export function checkBot(command: Command, { botNames }: Duels, bot: string): void {
  if (!botNames.includes(bot)) wrongCall(command, `There is no bot "${bot}", only ${listed(botNames)}.`);
}

export const levelOption = (): Option =>
  new Option('--level <number>', "the rosters' level, in a game that has levels").argParser(
    wholeNumber(0, Math.max(...DUEL_GAMES.map(({ duels }) => duels.topLevel))),
  );

export function checkLevel(command: Command, { topLevel }: Duels, level = 0): void {
  if (level > topLevel) wrongCall(command, `This game has no level ${level}.`);
}
