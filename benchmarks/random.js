// Ours and the peer run on one thread of one process, with NODE_ENV=production. After 10 s of warming up each, they
// take 21 turns of 1 s. Ours plays and tallies the kits on the zoned maps, as a worker of `ironsprue sim` does. A
// decision includes listing its options, checking the command and running its rules.
//
// The peer is boardgame.io 0.50.2, as a local client with no debug panel. A move adds 1 to one field of six mechs of
// six parts each. A new client is made every 120 moves, so that its log stays the size of a game. The peers are pinned
// in `peers/`, outside the normal install, and are installed on first use.
import { builtGames, installedPeers } from './support/built.js';
import { sideBySide } from './support/measure.js';

export const about = 'decisions in random games, beside trivial moves in boardgame.io';

export async function run() {
  const [{ pairPlayer }, { boardgameMoves }] = [await builtGames(), await installedPeers()];
  const ours = pairPlayer('random', ({ decisions }) => decisions);
  sideBySide(['random decisions', ours], ['boardgame.io moves', boardgameMoves()], 5);
}
