import { join } from 'node:path';
import { Command } from 'commander';
import { writeSave } from '../saves/save';
import type { SoakResult } from '../sim/soak';
import { wholeNumber } from './arguments';
import { runProgram, type Terminal } from './terminal';
import { writeBeside } from './writeFiles';

const PROGRESS_EVERY = 100;

/** `npm run soak`. `playGame` plays the match of one seed. Gives the exit code. */
export function soak(
  args: readonly string[],
  terminal: Terminal,
  playGame: (seed: string) => SoakResult,
): Promise<number> {
  const program = new Command('npm run soak --')
    .description('Plays seeded matches of random legal commands, and keeps the save of any that fails.')
    .option('--games <number>', 'how many matches', wholeNumber(1, 1e9), 1000)
    .option('--seed <number>', 'the seed of the first; each next one counts up', wholeNumber(0, 1e12), 1)
    .option('--saves <folder>', 'where the saves of failures go', 'soak-failures')
    .action(({ games, seed, saves }: { games: number; seed: number; saves: string }) => {
      let [decisions, failures] = [0, 0];
      for (let played = 1; played <= games; played++) {
        const { save, failure } = playGame(String(seed + played - 1));
        decisions += save.record.length;
        if (played % PROGRESS_EVERY === 0) terminal.err(`${played} of ${games}\n`);
        if (failure === null) continue;
        failures++;
        terminal.out(`${failure}\n  Again: npm run soak -- --games 1 --seed ${save.seed}\n`);
        terminal.out(`  Its save: ${writeBeside(join(saves, `${save.id}.json`), writeSave(save))}\n`);
      }
      terminal.out(`Matches: ${games}. Decisions: ${decisions}. Failures: ${failures}.\n`);
      if (failures > 0) throw new Error('The soak failed.');
    });
  return runProgram(program, args, terminal);
}
