import { builtGames, installedPeers } from './support/built.js';
import { sideBySide } from './support/measure.js';

export const about = 'whole veteran games, beside random battles in @pkmn/sim';

export async function run() {
  const [{ pairPlayer }, { pkmnBattles }] = [await builtGames(), await installedPeers()];
  sideBySide(['veteran games', pairPlayer('veteran', () => 1)], ['@pkmn/sim battles', pkmnBattles()], 2);
}
