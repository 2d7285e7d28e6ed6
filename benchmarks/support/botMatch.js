// Bundled by `built.js`, since it imports TypeScript.
import { seededDice } from '../../src/engine/core/dice';
import { prospectOf } from '../../src/engine/core/prospect';
import { newMatch, submit } from '../../src/saves/match';
import { writeSave } from '../../src/saves/save';

/** Each moment of a turn in a duel between two `veteran` bots: its save, and what `describe(match, decision)` gives. */
export function turnsOf({ game, pack, botAnswer }, number, duel, describe) {
  const seed = `bench ${number}`;
  const begin = { type: 'beginDuel', players: [{ name: 'Ember' }, { name: 'Cobalt' }], duels: 1, ...duel };
  let { match } = newMatch(game, pack, begin, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' });
  const [dice, found] = [seededDice(`${seed} bots`), []];
  for (let decision; (decision = prospectOf(game.rules, match).decision);) {
    const { save, state } = match;
    if (decision.kind === 'turn')
      found.push({ text: () => writeSave(save), decisions: state.decisions, ...describe(match, decision) });
    ({ match } = submit(match, state.decisions, botAnswer('veteran', match, decision, dice)));
  }
  return found;
}

/** Cells as `timeInput` takes them. */
export const spotsOn = ({ centreOf, width }, cells) =>
  [...new Set(cells)].map((cell) => centreOf(cell)).map(({ x, y }) => [x / width, y / width]);
