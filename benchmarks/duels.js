// Tandem's duels and Ironsprue's games take turns on one thread, a second of processor time each, after a warm-up. Both
// are `veteran` against itself, played and tallied as `ironsprue sim` does. The duels are at level 0, and then at level 4.
import { builtGames } from './support/built.js';
import { processorTime, sideBySide } from './support/measure.js';

export const about = 'Tandem’s veteran duels, beside Ironsprue’s veteran games';

export async function run() {
  const { duelPlayer, pairPlayer } = await builtGames();
  const games = ['Ironsprue games', pairPlayer('veteran', () => 1)];
  for (const level of [0, 4]) sideBySide([`level ${level} duels`, duelPlayer(level)], games, 1, processorTime);
}
