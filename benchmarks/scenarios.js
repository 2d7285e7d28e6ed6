// `veteran` plays both sides of each scenario as New match sets it up, with the kits and no reserves. This gives the same
// result on any computer.
import { builtScenarioPlay } from './support/built.js';

export const about = "how often the side with the goal wins each of Ironsprue's scenarios";

const GAMES = 200;

export async function run() {
  const { scenarios, meetsGoal } = await builtScenarioPlay();
  for (const scenario of scenarios) {
    const won = Array.from({ length: GAMES }, (_, game) => meetsGoal(scenario, `scenarios ${game}`)).filter(Boolean);
    console.log(`${scenario.name}: ${Math.round((100 * won.length) / GAMES)}% of ${GAMES} games`);
  }
}
