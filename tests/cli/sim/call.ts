import { doJob } from '../../../src/cli/sim/job';
import type { StartThread } from '../../../src/cli/sim/threads';
import { simCommand } from '../../../src/cli/ironsprue/sim';
import { runProgram } from '../../../src/cli/terminal';
import { ironsprueTrials } from '../../../src/games/ironsprue/trials/trials';
import type { Trials } from '../../../src/sim/trials';
import { captured, fileOf } from '../call';
import { SHORT } from '../../games/ironsprue/trials/batches';

/** Real threads need the build, and are tested from the tarball. Here later jobs finish first. */
export function inProcess(trials: Trials = ironsprueTrials): StartThread {
  let waits = 20;
  return (orders) => ({
    run: (...pairs) =>
      new Promise((resolve) => setTimeout(() => resolve(doJob(trials, orders, ...pairs)), (waits /= 2))),
    stop: () => {},
  });
}

export const packFile = (pack: object = SHORT) => fileOf(JSON.stringify(pack));
export const simOn = (start: StartThread, ...args: string[]) =>
  captured((terminal) => {
    const usual = ['--games=7', '--seed=s', '--bots=random', `--rules=${packFile()}`];
    return runProgram(simCommand(terminal, start), [...usual, ...args], terminal);
  });
export const sim = (...args: string[]) => simOn(inProcess(), ...args);
