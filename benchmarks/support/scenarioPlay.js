// Bundled by `built.js`, since it imports TypeScript.
import { seededDice } from '../../src/engine/core/dice';
import { ironsprueRules as rules } from '../../src/engine/ironsprue/rules';
import { botAnswer } from '../../src/games/ironsprue/bots/bots';
import { standardPack as pack } from '../../src/games/ironsprue/files/standardPack';
import { SCENARIOS } from '../../src/games/ironsprue/newMatch/scenario/scenarios';
import { mapFor, setupOf } from '../../src/games/ironsprue/newMatch/scenario/setup';

export const scenarios = Object.values(SCENARIOS);

/** Whether the side with the goal wins. */
export function meetsGoal(scenario, seed) {
  const map = mapFor(pack, scenario, null);
  const forces = scenario.mechs.map((places) => ({
    builds: places.map((at) => pack.kits[at]),
    reserves: [],
    carrier: 0,
  }));
  const setup = setupOf(pack, scenario, {
    map,
    rounds: scenario.rounds,
    nameOf: (side) => scenario.roles[side],
    forces,
  });
  const play = { pack, state: rules.empty(), dice: seededDice(seed), events: [] };
  const choices = seededDice(`${seed} bots`);
  rules.perform(play, { type: 'beginBattle', setup, map: map.id });
  for (let decision; (decision = rules.pending(play));)
    rules.perform(play, botAnswer({ name: 'veteran' }, play, decision, choices));
  return rules.result(play.state).winner === 0;
}
