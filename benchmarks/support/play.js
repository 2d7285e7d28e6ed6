import { ironsprue } from '../../src/games/ironsprue/files/game';
// Bundled by `built.js`, since it imports TypeScript.
import { botAnswer } from '../../src/games/ironsprue/bots/bots';
import { setupAnswer } from '../../src/games/ironsprue/bots/quickSetup';
import { seededDice } from '../../src/engine/core/dice';
import { pendingDecision } from '../../src/engine/ironsprue/flow/decision';
import { actionOptions, moveOptions } from '../../src/engine/ironsprue/flow/options';
import { mechOf } from '../../src/engine/ironsprue/model/lookup';
import { newMatch, submit } from '../../src/saves/match';
import { writeSave } from '../../src/saves/save';
import { standardPack } from '../../src/games/ironsprue/files/standardPack';
import { usualMaps } from '../../src/games/ironsprue/trials/batch';
import { dwellOn } from '../../src/games/ironsprue/words/dwell';
import { BOARD_WIDTH, centreOf } from '../../src/games/ironsprue/board/layout';

export { dwellOn, writeSave };

/** A Quick game played by two `veteran` bots: the match before each of their decisions, and at its end. */
export function veteranGame(number) {
  const seed = `bench ${number}`;
  const players = ['Ember', 'Cobalt'].map((name) => ({ name, roster: standardPack.kits }));
  const begin = { type: 'beginMatch', players, length: 1, pool: usualMaps(standardPack) };
  let { match } = newMatch(ironsprue, standardPack, begin, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' });
  const [dice, moments] = [seededDice(`${seed} bots`), []];
  for (let decision; (decision = pendingDecision(match));) {
    const setup = setupAnswer(match, decision, dice);
    if (!setup) moments.push(match);
    const answer = setup ?? botAnswer({ name: 'veteran' }, match, decision, dice);
    ({ match } = submit(match, match.state.decisions, answer));
  }
  return [...moments, match];
}

/** A hex's centre, in widths of the board. */
const spot = (hex) => [centreOf(hex).x / BOARD_WIDTH, centreOf(hex).y / BOARD_WIDTH];

/** The moments of a game at which a mech can both move and fire, with where to point and which keys to press. */
export function positions(number) {
  return veteranGame(number).flatMap((match) => {
    if (pendingDecision(match)?.kind !== 'activation') return [];
    const ends = moveOptions(match).map(({ route }) => spot(route.at(-1)));
    const targets = [...new Set(actionOptions(match, 'fire').map(({ target }) => target))];
    if (ends.length < 10 || targets.length === 0) return [];
    const keys = Object.entries({ g: 'barrage', a: 'aimedShot' }).flatMap(([key, action]) =>
      actionOptions(match, action).length > 0 ? [key] : [],
    );
    const { decisions } = match.state;
    return {
      text: writeSave(match.save),
      decisions,
      ends,
      keys,
      targets: targets.map((id) => spot(mechOf(match.state, id).hex)),
    };
  });
}
