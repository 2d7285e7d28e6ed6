import { ironsprue } from './support/command.js';
import { figure, printRatio } from './support/measure.js';

export const about = 'ironsprue sim on two workers, beside one';

/** Each worker compiles the engine for itself as it warms up, so a short batch understates the gain. */
const GAMES = 1000;
const ROUNDS = 3;

export async function run() {
  const sim = (workers) => ironsprue('sim', '--games', GAMES, '--seed', 'bench', '--workers', workers, '--json');
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [one, two] = [await sim(1), await sim(2)];
    if (one.output !== two.output) throw new Error('Two workers gave another result than one.');
    console.log(`${GAMES} veteran games: ${figure(one.seconds)} s on one worker, ${figure(two.seconds)} s on two`);
    ratios.push(one.seconds / two.seconds);
  }
  printRatio(ratios, 1.7);
}
