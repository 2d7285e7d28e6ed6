// Warms a pool of one worker and a pool of two with 800 games a worker, and gives both the same 200 games in each of 15
// rounds. Then it times the whole command three times each way. That gains less, since each worker compiles the engine
// for itself. It fails if the results of one worker and two differ.
import { isDeepStrictEqual } from 'node:util';
import { builtGames } from './support/built.js';
import { ironsprue } from './support/command.js';
import { figure, inScratch, printRatio, quantile } from './support/measure.js';

export const about = 'two workers beside one, once they are warm and from a cold start';

const WARM_UP_PAIRS = 400;
const ROUND_PAIRS = 100;
const ROUNDS = 15;

const COMMAND_GAMES = 2000;
const COMMAND_ROUNDS = 3;

async function timed(pool, pairs) {
  const began = performance.now();
  const tally = await pool.play(pairs);
  return { tally, rate: (2000 * tally.pairs) / (performance.now() - began) };
}

/** Both pools play the same games in short turns, so that a busy spell of the computer falls on both. */
async function warm(folder) {
  const { runningPool } = await builtGames();
  const pools = [await runningPool(1, folder), await runningPool(2, folder)];
  const rounds = [];
  try {
    await pools[0].play([0, WARM_UP_PAIRS]);
    await pools[1].play([0, 2 * WARM_UP_PAIRS]);
    for (let round = 0, from = 2 * WARM_UP_PAIRS; round < ROUNDS; round++, from += ROUND_PAIRS) {
      const pairs = [from, from + ROUND_PAIRS];
      const [one, two] = [await timed(pools[0], pairs), await timed(pools[1], pairs)];
      if (!isDeepStrictEqual(one.tally, two.tally)) throw new Error('Two workers gave another tally than one.');
      rounds.push([one.rate, two.rate]);
    }
  } finally {
    await Promise.all(pools.map((pool) => pool.destroy()));
  }
  const [one, two] = [0, 1].map((pool) =>
    figure(
      quantile(
        rounds.map((rates) => rates[pool]),
        0.5,
      ),
    ),
  );
  console.log(`Warm: ${one} veteran games a second on one worker, ${two} on two`);
  printRatio(
    rounds.map(([one, two]) => two / one),
    1.7,
  );
}

/** Each worker compiles the engine for itself, and a lone one has the spare core to do it on. */
async function cold() {
  const sim = (workers) =>
    ironsprue('sim', '--games', COMMAND_GAMES, '--seed', 'bench', '--workers', workers, '--json');
  const ratios = [];
  for (let round = 0; round < COMMAND_ROUNDS; round++) {
    const [one, two] = [await sim(1), await sim(2)];
    if (one.output !== two.output) throw new Error('Two workers gave another result than one.');
    console.log(
      `The whole command, ${COMMAND_GAMES} games: ${figure(one.seconds)} s on one worker, ${figure(two.seconds)} s on two`,
    );
    ratios.push(one.seconds / two.seconds);
  }
  printRatio(ratios, 1.7);
}

export async function run() {
  await inScratch(warm);
  await cold();
}
