import { ironsprue } from './support/command.js';

export const about = 'the peak memory of ironsprue sim as the batch grows';

/** Random builds never repeat, so they would fill any cache that is kept by build. */
const BATCHES = [
  { options: ['--bots', 'random'], sizes: [2000, 20_000] },
  { options: [], sizes: [300, 3000] },
  { options: ['--random-builds'], sizes: [300, 3000] },
];

export async function run() {
  for (const { options, sizes } of BATCHES) {
    for (const games of sizes) {
      const call = ['sim', '--games', games, '--seed', 'bench', '--workers', 2, ...options];
      console.log(`${call.join(' ')}: ${(await ironsprue(...call)).peakMB} MB`);
    }
  }
}
