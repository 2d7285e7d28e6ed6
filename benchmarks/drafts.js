// Times all that Overcharge's table works out when the pointer moves: the route, Reactions, odds and the end of the turn.
// It is in Node, so the drawing is left out. From a duel between two veteran bots on each map it takes the start of each
// turn, and plans a walk to twenty hexes, and points at twenty with an area weapon. The times are processor time.
import { builtOverchargePlay } from './support/built.js';
import { some } from './support/input.js';
import { processorTime, spread } from './support/measure.js';

export const about = 'the sums behind Overcharge’s previews, for a Size 4 too, against 16.7 ms';

const GAMES = 3;
const HOVERS = 20;
const WARM_UP = 100;

function timed(preview) {
  const began = processorTime();
  preview();
  return processorTime() - began;
}

export async function run() {
  const { turns } = await builtOverchargePlay();
  const all = Array.from({ length: GAMES }, (_, game) => turns(game)).flat();
  const groups = { 'Size 4': all.filter(({ size }) => size === 4), smaller: all.filter(({ size }) => size < 4) };
  for (const kind of ['route', 'area']) {
    for (const [name, group] of Object.entries(groups)) {
      const previews = group.flatMap((turn) => some(turn[kind], HOVERS));
      for (const preview of some(previews, WARM_UP)) preview();
      const times = previews.map(timed);
      console.log(`${kind}, ${name}, ${times.length} times: ${spread(times)}`);
    }
  }
}
