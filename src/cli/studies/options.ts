import type { Command } from 'commander';
import { MOST_GAMES } from '../../sim/batch';
import { wholeNumber } from '../arguments';
import { seedText, workersOption } from '../sim/options';

/** The flags that every study has. */
export interface StudyFlags {
  games: number;
  seed: string;
  rules?: string;
  workers?: number;
}

/** `games` says what `--games` counts, and `fewest` how few will do. */
export const withStudyOptions = (command: Command, games: string, fewest = 1): Command =>
  command
    .requiredOption('--games <number>', games, wholeNumber(fewest, MOST_GAMES))
    .requiredOption('--seed <text>', 'any text; the same seed gives the same result', seedText)
    .option('--rules <file>', 'the rules pack, if not the standard one')
    .addOption(workersOption());
