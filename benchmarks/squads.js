// Overcharge's duels beside Ironsprue's games, timed as `duels.js` times Tandem's.
import { builtGames } from './support/built.js';
import { processorTime, sideBySide } from './support/measure.js';

export const about = 'Overcharge’s veteran duels, beside Ironsprue’s veteran games';

export async function run() {
  const { squadPlayer, pairPlayer } = await builtGames();
  const games = ['Ironsprue games', pairPlayer('veteran', () => 1)];
  sideBySide(['Overcharge duels', squadPlayer()], games, 0.5, processorTime);
}
