// Gives the peak resident size of `ironsprue sim` on two workers, for a small batch and one ten times as large. It
// should barely grow: a worker keeps only sums, and tables for its pack that stop growing. (The Lab also keeps one
// short row for each game.)
import { ironsprue } from './support/command.js';

export const about = 'the peak memory of ironsprue sim as the batch grows';

/** Random builds and dealt crews never repeat, so they would fill any cache that is kept by build. */
const BATCHES = [
  { options: ['--bots', 'random'], sizes: [500, 5000] },
  { options: [], sizes: [200, 2000] },
  { options: ['--random-builds'], sizes: [200, 2000] },
  { options: ['--system', 'tandem'], sizes: [400, 4000] },
  { options: ['--system', 'overcharge'], sizes: [200, 2000] },
];

export async function run() {
  for (const { options, sizes } of BATCHES) {
    for (const games of sizes) {
      const call = ['sim', '--games', games, '--seed', 'bench', '--workers', 2, ...options];
      console.log(`${call.join(' ')}: ${(await ironsprue(...call)).peakMB} MB`);
    }
  }
}
