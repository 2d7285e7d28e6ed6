import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { optionsFor } from '../../../../src/engine/ironsprue/flow/options';
import { eventSeenBy, stateSeenBy } from '../../../../src/engine/ironsprue/model/secrets';
import type { Side } from '../../../../src/engine/core/sides';
import type { TeamPick } from '../../../../src/engine/ironsprue/model/terms';
import { eventsOf } from '../../../../src/saves/match';
import { fold } from '../../../../src/engine/core/step';
import { type Game, match } from '../../../support/game';

const STAND_PAT: TeamPick = { team: [0, 1, 2], loads: [] };

function firstPick(pick: TeamPick) {
  const game = match();
  game.give({ type: 'pickTeam', ...pick });
  return game;
}

function firstSwap(pick: TeamPick) {
  const game = match({ length: 3, pool: ['field', 'moor', 'heath'] }, { map: [1, 1] });
  game.pickTeams();
  game.give({ type: 'concede', side: 0, scope: 'game' });
  game.give({ type: 'pickTeam', ...pick });
  return game;
}

function viewOf({ pack, state, record }: Game, viewer: Side | null) {
  const scene = { pack, state: stateSeenBy(state, viewer) };
  const decision = pendingDecision(scene);
  const events = eventsOf(record).map((event) => eventSeenBy(event, viewer));
  return { state: scene.state, events, decision, options: decision && optionsFor(scene, decision) };
}

test.each<[string, (pick: TeamPick) => Game, TeamPick]>([
  ['I1: a team', firstPick, { team: [1, 2, 3], loads: [] }],
  ['J2: a swap', firstSwap, { team: [0, 1, 3], loads: [] }],
  ['J2: a change of load', firstSwap, { ...STAND_PAT, loads: [{ mech: 0, weapon: 'rightHand', load: 'rifle-ap' }] }],
])('%s is seen by its own side alone', (_, commit, pick) => {
  const [one, other] = [commit(STAND_PAT), commit(pick)];
  for (const viewer of [1, null] as const) expect(viewOf(other, viewer)).toEqual(viewOf(one, viewer));
  expect(viewOf(other, 0).state.picks).toEqual([pick, null]);
  expect(viewOf(other, 1).decision?.side).toBe(1);
});

test.each([0, 1, null] as const)('the events that viewer %s sees fold to the state that it sees', (viewer) => {
  const { events, state } = viewOf(firstSwap(STAND_PAT), viewer);
  expect(fold(ironsprueRules, events)).toEqual(state);
});

test('I1: once both have picked, everyone sees both teams', () => {
  const game = firstPick({ team: [1, 2, 3], loads: [] });
  game.give({ type: 'pickTeam', ...STAND_PAT }, { rollOff: [6, 1] });
  const { state, events } = viewOf(game, null);
  expect(state).toEqual(game.state);
  expect(fold(ironsprueRules, events).mechs.map(({ rosterPlace }) => rosterPlace)).toEqual([1, 2, 3, 0, 1, 2]);
});
