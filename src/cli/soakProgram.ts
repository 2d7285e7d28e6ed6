import { join } from 'node:path';
import { Command, Option } from 'commander';
import { writeSave } from '../saves/save';
import type { SoakResult } from '../sim/soak';
import { wholeNumber } from './arguments';
import { runProgram, type Terminal } from './terminal';
import { writeBeside } from './writeFiles';

const PROGRESS_EVERY = 100;
const FIRST_SYSTEM = 'ironsprue';

/** Another game's soak. Left to itself, it mixes its `modes`. */
interface OtherSoak {
  system: string;
  modes: readonly string[];
  play: (seed: string, mode?: string) => SoakResult;
}

export const soakOf = <Pack, Mode extends string>(
  system: string,
  pack: Pack,
  modes: readonly Mode[],
  play: (pack: Pack, seed: string, mode?: Mode) => SoakResult,
): OtherSoak => ({
  system,
  modes,
  play: (seed, mode) =>
    play(
      pack,
      seed,
      modes.find((each) => each === mode),
    ),
});

interface SoakOptions {
  system: string;
  mode?: string;
  games: number;
  seed: number;
  saves: string;
}

/** `npm run soak`. `playGame` plays the first game's match of one seed. Gives the exit code. */
export function soak(
  args: readonly string[],
  terminal: Terminal,
  playGame: (seed: string) => SoakResult,
  others: readonly OtherSoak[] = [],
): Promise<number> {
  const systems = [FIRST_SYSTEM, ...others.map(({ system }) => system)];
  const program = new Command('npm run soak --')
    .description('Plays seeded matches of random legal commands, and keeps the save of any that fails.')
    .addOption(new Option('--system <game>', 'which game').choices(systems).default(FIRST_SYSTEM))
    .option('--mode <way>', 'one way to play alone, such as duel or career')
    .option('--games <number>', 'how many matches', wholeNumber(1, 1e9), 1000)
    .option('--seed <number>', 'the seed of the first; each next one counts up', wholeNumber(0, 1e12), 1)
    .option('--saves <folder>', 'where the saves of failures go', 'soak-failures')
    .action(({ system, mode, games, seed, saves }: SoakOptions, command: Command) => {
      const other = others.find((each) => each.system === system);
      if (mode !== undefined && !other?.modes.includes(mode)) {
        command.error(`error: ${other ? `--mode is one of ${other.modes.join(', ')}` : `${system} has no --mode`}.`);
      }
      const again = `${other ? ` --system ${system}` : ''}${mode ? ` --mode ${mode}` : ''}`;
      let [decisions, failures] = [0, 0];
      for (let played = 1; played <= games; played++) {
        const { save, failure } = (other?.play ?? playGame)(String(seed + played - 1), mode);
        decisions += save.record.length;
        if (played % PROGRESS_EVERY === 0) terminal.err(`${played} of ${games}\n`);
        if (failure === null) continue;
        failures++;
        terminal.out(`${failure}\n  Again: npm run soak --${again} --games 1 --seed ${save.seed}\n`);
        terminal.out(`  Its save: ${writeBeside(join(saves, `${save.id}.json`), writeSave(save))}\n`);
      }
      terminal.out(`Matches: ${games}. Decisions: ${decisions}. Failures: ${failures}.\n`);
      if (failures > 0) throw new Error('The soak failed.');
    });
  return runProgram(program, args, terminal);
}
