// Bundled by `built.js`, since it imports TypeScript.
import { optionsFor } from '../../src/engine/tandem/flow/options';
import { itemOf } from '../../src/engine/tandem/pack/lookup';
import { boardIn } from '../../src/engine/tandem/scene';
import { geometryOf } from '../../src/games/tandem/board/layout';
import { botAnswer } from '../../src/games/tandem/bots/bots';
import { tandem } from '../../src/games/tandem/files/game';
import { standardPack } from '../../src/games/tandem/files/standardPack';
import { usualMaps } from '../../src/games/tandem/trials/batch';
import { spotsOn, turnsOf } from './botMatch.js';

/** Where to point in a turn: the ends of moves, the enemies in reach, and the squares for an Order that strikes. */
function positionOf(match, decision) {
  const spots = (squares) => spotsOn(geometryOf(boardIn(match)), squares);
  const options = optionsFor(match, decision);
  const ofType = (wanted) => options.filter(({ type }) => type === wanted);
  const mechs = ofType('attack').filter(({ target }) => target.kind === 'mech');
  const orders = ofType('callOrder').map(({ order }) => itemOf(match.pack, 'orders', order));
  return {
    ends: spots(ofType('move').map(({ route }) => route.at(-1))),
    targets: spots(mechs.map(({ target }) => match.state.units[target.unit].square)),
    order: orders.find(({ radius }) => radius > 0)?.name,
    squares: spots(boardIn(match).squares),
  };
}

/** Each moment of a turn in a level 2 duel between two `veteran` bots. */
export function positions(number) {
  const maps = usualMaps(standardPack);
  const duel = { map: maps[number % maps.length], level: 2, dealt: [null, null] };
  return turnsOf({ game: tandem, pack: standardPack, botAnswer }, number, duel, positionOf);
}
