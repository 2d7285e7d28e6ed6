import { ironsprue } from '../../src/games/ironsprue/files/game';
import { hexAt } from '../../src/engine/core/hex';
import { pendingDecision } from '../../src/engine/ironsprue/flow/decision';
import { mechsToPlace } from '../../src/engine/ironsprue/flow/deployment';
import { activeMech } from '../../src/engine/ironsprue/model/lookup';
import { newMatch, submit } from '../../src/saves/match';
import { samplePack } from '../../tests/support/samplePack';

/** The places of the kits in a roster. */
export const [WISP, REAVER, ANVIL, BASTION] = [0, 1, 2, 3];

export function give(match, ...commands) {
  return commands.reduce((before, command) => {
    const outcome = submit(before, before.state.decisions, command);
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    return outcome.match;
  }, match);
}

/** Ends activations until this mech's begins. */
export function turnOf(match, mech) {
  let now = match;
  while (activeMech(now.state).id !== mech) now = give(now, { type: 'endActivation' });
  return now;
}

/**
 * A match that waits for its teams, on Flat with `terrain` laid over it as `[col, row, letter]` and `zones` as
 * `[col, row]`. The deployment rows reach the middle, so the sides start within a shot of each other.
 */
export function begun({
  seed = 'staged',
  terrain = [],
  zones = [],
  options = {},
  roster = samplePack.kits,
  rounds = 7,
}) {
  const pack = structuredClone(samplePack);
  pack.numbers.game.deploymentRows = 9;
  pack.numbers.game.rounds = rounds;
  Object.assign(pack.options, options);
  const flat = pack.maps.find(({ id }) => id === 'flat');
  flat.zones = zones;
  for (const [col, row, letter] of terrain) {
    flat.terrain[row] = flat.terrain[row].slice(0, col) + letter + flat.terrain[row].slice(col + 1);
  }
  const players = ['Ember', 'Cobalt'].map((name) => ({ name, roster }));
  const facts = { id: 'staged', seed, begunAt: '2026-01-01T00:00:00.000Z' };
  return newMatch(ironsprue, pack, { type: 'beginMatch', players, length: 1, pool: ['flat'] }, facts).match;
}

/** Such a game in its first round. Mechs 0 to 2 start in the top half and 3 to 5 in the bottom; `places` are `[col, row]`. */
export function staged({ teams, places, ...setting }) {
  let match = begun(setting);
  match = give(match, ...teams.map((team) => ({ type: 'pickTeam', team, loads: [] })));
  match = give(match, { type: 'chooseEnd', end: pendingDecision(match).side === 0 ? 'top' : 'bottom' });
  while (match.state.phase === 'deployment') {
    const [{ id }] = mechsToPlace(match.state);
    match = give(match, { type: 'place', mech: id, hex: hexAt(...places[id]) });
  }
  return match;
}

/** The first staging, seed by seed, that goes as the test needs. */
export function seeking(stage) {
  for (let seed = 0; seed < 500; seed++) {
    const found = stage(String(seed));
    if (found) return found;
  }
  throw new Error('no seed leads there');
}

/** Two like teams, face to face across six rows, with room around every mech. */
export const spreadOut = (setting = {}) =>
  staged({
    teams: [0, 1].map(() => [WISP, REAVER, ANVIL]),
    places: [7, 13].flatMap((row) => [12, 16, 20].map((col) => [col, row])),
    ...setting,
  });
