// Bundled by `built.js`, since it imports TypeScript.
import { seededDice } from '../../src/engine/core/dice';
import { pendingDecision } from '../../src/engine/tandem/flow/decision';
import { optionsFor } from '../../src/engine/tandem/flow/options';
import { itemOf } from '../../src/engine/tandem/pack/lookup';
import { boardIn } from '../../src/engine/tandem/scene';
import { geometryOf } from '../../src/games/tandem/board/layout';
import { botAnswer } from '../../src/games/tandem/bots/bots';
import { tandem } from '../../src/games/tandem/files/game';
import { standardPack } from '../../src/games/tandem/files/standardPack';
import { usualMaps } from '../../src/games/tandem/trials/batch';
import { newMatch, submit } from '../../src/saves/match';
import { writeSave } from '../../src/saves/save';
import { squareCentre } from '../../src/ui/board/squareGeometry';

/** Where to point in a turn: the ends of moves, the enemies in reach, and the squares for an Order that strikes. */
function positionOf(match, decision) {
  const { width } = geometryOf(boardIn(match));
  const spots = (squares) => [...new Set(squares)].map(squareCentre).map(({ x, y }) => [x / width, y / width]);
  const options = optionsFor(match, decision);
  const ofType = (wanted) => options.filter(({ type }) => type === wanted);
  const mechs = ofType('attack').filter(({ target }) => target.kind === 'mech');
  const orders = ofType('callOrder').map(({ order }) => itemOf(match.pack, 'orders', order));
  return {
    text: () => writeSave(match.save),
    decisions: match.state.decisions,
    ends: spots(ofType('move').map(({ route }) => route.at(-1))),
    targets: spots(mechs.map(({ target }) => match.state.units[target.unit].square)),
    order: orders.find(({ radius }) => radius > 0)?.name,
    squares: spots(boardIn(match).squares),
  };
}

/** Each moment of a turn in a level 2 duel between two `veteran` bots. */
export function positions(number) {
  const seed = `bench ${number}`;
  const maps = usualMaps(standardPack);
  const players = [{ name: 'Ember' }, { name: 'Cobalt' }];
  const begin = {
    type: 'beginDuel',
    players,
    map: maps[number % maps.length],
    level: 2,
    duels: 1,
    dealt: [null, null],
  };
  let { match } = newMatch(tandem, standardPack, begin, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' });
  const [dice, found] = [seededDice(`${seed} bots`), []];
  for (let decision; (decision = pendingDecision(match));) {
    if (decision.kind === 'turn') found.push(positionOf(match, decision));
    ({ match } = submit(match, match.state.decisions, botAnswer('veteran', match, decision, dice)));
  }
  return found;
}
