import { doJob } from '../../../src/cli/sim/job';
import type { StartPool } from '../../../src/cli/sim/pool';
import { simCommand } from '../../../src/cli/sim/sim';
import { runProgram } from '../../../src/cli/terminal';
import { captured, fileOf } from '../call';
import { SHORT } from '../../sim/batches';

/** Real threads need the build, and are tested from the tarball. Here later jobs finish first. */
export function inProcess(): StartPool {
  let waits = 20;
  return async (orders) => ({
    run: (pairs) => new Promise((resolve) => setTimeout(() => resolve(doJob(orders, ...pairs)), (waits /= 2))),
    destroy: async () => {},
  });
}

export const packFile = (pack: object = SHORT) => fileOf(JSON.stringify(pack));
export const simOn = (pool: StartPool, ...args: string[]) =>
  captured((terminal) => {
    const usual = ['--games=7', '--seed=s', '--bots=random', `--rules=${packFile()}`];
    return runProgram(simCommand(terminal, pool), [...usual, ...args], terminal);
  });
export const sim = (...args: string[]) => simOn(inProcess(), ...args);
