// Plays each game twice from one seed, between two ready-made rosters. In the second playing one side gives up Barrage
// and Overdrive whenever it is behind on points. This gives the same result on any computer.
import { builtHeatPlay } from './support/built.js';

export const about = 'what Barrage and Overdrive are worth to a side that is behind';

const GAMES = 5040;

const percent = (count, of) => ((100 * count) / of).toFixed(1);

export async function run() {
  const { playedBothWays } = await builtHeatPlay();
  const games = Array.from({ length: GAMES }, (_, at) => playedBothWays('heat', at + 1));
  const trailed = games.filter(({ free }) => free.trailed);
  const count = (test) => trailed.filter(test).length;
  const gained = count(({ free, cool }) => free.won && !cool.won);
  const lost = count(({ free, cool }) => cool.won && !free.won);
  const margin = 1.96 * Math.sqrt(gained + lost - (gained - lost) ** 2 / trailed.length);
  const [freely, coolly] = ['free', 'cool'].map((way) => count((game) => game[way].won));
  const of = trailed.length;
  const bereft = games.filter(({ free }) => free.firstLoss !== null);
  const comebacks = bereft.filter(({ free }) => free.cameBack).length;
  console.log(`The side that lost a mech first won ${percent(comebacks, bereft.length)}% of ${bereft.length} games.`);
  console.log(`The watched side fell behind in ${of} of ${GAMES} games.`);
  console.log(
    `It won ${percent(freely, of)}% of them with Barrage and Overdrive, and ${percent(coolly, of)}% without.`,
  );
  console.log(`They are worth ${percent(gained - lost, of)} points ± ${percent(margin, of)}.`);
}
