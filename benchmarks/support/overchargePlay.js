// Bundled by `built.js`, since it imports TypeScript.
import { seededDice } from '../../src/engine/core/dice';
import { offersOf } from '../../src/engine/overcharge/actions/actions';
import { itemOf } from '../../src/engine/overcharge/pack/lookup';
import { overchargeRules } from '../../src/engine/overcharge/rules';
import { boardIn } from '../../src/engine/overcharge/scene';
import { activeUnit, turnIn } from '../../src/engine/overcharge/turn/current';
import { botAnswer } from '../../src/games/overcharge/bots/bots';
import { standardPack as pack } from '../../src/games/overcharge/files/standardPack';
import { draftTurn } from '../../src/games/overcharge/table/draft/turn';
import { EMPTY_PLAN } from '../../src/games/overcharge/table/planning';
import { carryOut, playOut } from '../../src/sim/playOut';

const isArea = ({ type, item }) => type === 'fight' && itemOf(pack, 'weapons', item).area !== 'single';

/** For each kind of preview, a function for each hex that works out what the table would show on pointing there. */
function previewsOf(scene) {
  const pointing = (planFor) =>
    boardIn(scene).hexes.map((hex) => () => draftTurn(scene, { ...EMPTY_PLAN, ...planFor(hex) }, hex));
  const area = offersOf(scene).find(isArea);
  return {
    size: activeUnit(scene).spec.size,
    route: pointing((hex) => ({ stops: [hex] })),
    area: area ? pointing(() => ({ choice: area })) : [],
  };
}

/** The start of each turn in a duel between two `veteran` bots, of which one has the largest mech. */
export function turns(number) {
  const sizeOf = ({ builds }) => Math.max(...builds.map(({ frame }) => itemOf(pack, 'frames', frame).size));
  const [largest, ...others] = pack.squads.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const maps = pack.maps.filter(({ use }) => use === 'duel');
  const play = { pack, state: overchargeRules.empty(), dice: seededDice(`bench ${number}`), events: [] };
  const found = [];
  const bot = {
    answer(scene, decision, dice) {
      if (decision.kind === 'turn' && turnIn(scene).used.length === 0)
        found.push(previewsOf({ pack, state: overchargeRules.copy(scene.state) }));
      return botAnswer('veteran', scene, decision, dice);
    },
  };
  carryOut(overchargeRules, play, {
    type: 'beginDuel',
    players: [{ name: 'Ember' }, { name: 'Cobalt' }],
    map: maps[number % maps.length].id,
    duels: 1,
    squads: [largest.builds, others[number % others.length].builds],
  });
  playOut(overchargeRules, play, { players: [bot, bot], mostDecisions: 5000 }, `bench ${number}`);
  return found;
}
