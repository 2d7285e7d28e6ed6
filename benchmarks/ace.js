// Times every activation of three games of ace against ace, at the default budget.
import { builtGames } from './support/built.js';
import { spread } from './support/measure.js';

export const about = 'how long ace thinks over an activation';

/** One on each zoned map. */
const GAMES = [1, 3, 5];

export async function run() {
  const { DEFAULT_BUDGET, watchGame } = await builtGames();
  const times = [];
  let began;
  for (const game of GAMES) {
    watchGame('ace', game, (events) => {
      for (const { type } of events) {
        if (type === 'activationBegan') began = performance.now();
        if (type === 'activationEnded') times.push(performance.now() - began);
      }
    });
  }
  console.log(`${times.length} activations at a budget of ${DEFAULT_BUDGET}: ${spread(times)}`);
}
