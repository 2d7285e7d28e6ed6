import { builtGames, installedPeers } from './support/built.js';
import { sideBySide } from './support/measure.js';

export const about = 'decisions in random games, beside trivial moves in boardgame.io';

export async function run() {
  const [{ pairPlayer }, { boardgameMoves }] = [await builtGames(), await installedPeers()];
  const ours = pairPlayer('random', ({ decisions }) => decisions);
  sideBySide(['random decisions', ours], ['boardgame.io moves', boardgameMoves()], 5);
}
