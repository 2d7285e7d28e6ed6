// Timed as `random.js` is. The peer is @pkmn/sim 0.10.11, which plays gen9randombattle on `Battle` itself, without
// streams, choosing moves at random. Its teams are drawn beforehand, outside the timing.
import { builtGames, installedPeers } from './support/built.js';
import { sideBySide } from './support/measure.js';

export const about = 'whole veteran games, beside random battles in @pkmn/sim';

export async function run() {
  const [{ pairPlayer }, { pkmnBattles }] = [await builtGames(), await installedPeers()];
  sideBySide(['veteran games', pairPlayer('veteran', () => 1)], ['@pkmn/sim battles', pkmnBattles()], 2);
}
