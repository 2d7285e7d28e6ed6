import { expect, test } from 'vitest';
import { ALL_HEXES, halfTurn, neighbours } from '../../../../src/engine/core/hex';
import { boardOf } from '../../../../src/engine/ironsprue/board/map';
import { seededDice } from '../../../../src/engine/core/dice';
import { evolve } from '../../../../src/engine/ironsprue/evolve';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { actionOptions } from '../../../../src/engine/ironsprue/flow/options';
import { speed } from '../../../../src/engine/ironsprue/mech/stats';
import type { Command, CommandOf } from '../../../../src/engine/ironsprue/model/commands';
import { activeMech, frameOf } from '../../../../src/engine/ironsprue/model/lookup';
import { copyState } from '../../../../src/engine/ironsprue/model/state';
import { previewRoute } from '../../../../src/engine/ironsprue/movement/preview';
import { stepCost } from '../../../../src/engine/ironsprue/movement/steps';
import { playOn, type Scene } from '../../../../src/engine/ironsprue/scene';
import { perform } from '../../../../src/engine/ironsprue/perform';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { OPTION_VALUES } from '../../../../src/games/ironsprue/trials/randomMatch';
import { playMatch } from './coverage';

/** What a move really does when every watcher passes, up to the moment that it ends. */
function walked(scene: Scene, command: Command) {
  const play = playOn(scene, seededDice('walk'));
  const watchers = [];
  perform(play, command);
  for (let asked = pendingDecision(play); asked?.kind === 'overwatch'; asked = pendingDecision(play)) {
    const { path } = frameOf(play.state, 'move');
    watchers.push({
      mech: asked.mech,
      hexes: [...new Set(asked.options.map(({ step }) => step))].map((at) => path[at]),
    });
    perform(play, { type: 'pass' });
  }
  const state = copyState(scene.state);
  const steps = [];
  for (const event of play.events) {
    evolve(state, event);
    if (event.type === 'stepped') steps.push({ hex: event.to, cost: event.cost, damage: 0 });
    if (event.type === 'partDamaged') steps.at(-1)!.damage += event.amount;
    if (event.type === 'moveEnded') return { steps, cutShort: event.cutShort, watchers, state };
    // Slag can kill a side's last mech on the way.
    if (event.type === 'gameEnded') return { steps, watchers, state };
  }
  throw new Error('The move never ended.');
}

/** Gives the kinds of route that this one was. */
function expectAsPreviewed(scene: Scene, command: CommandOf<'move' | 'charge'>): string[] {
  const budget = command.type === 'charge' ? speed(activeMech(scene.state), scene.pack.numbers) : null;
  const preview = previewRoute(scene, command.route, budget);
  const { state, ...real } = walked(scene, command);
  expect(preview).toMatchObject(real);
  expect(preview.after.state.mechs).toEqual(state.mechs);
  const mayFire = command.type === 'move' && state.mechs[activeMech(scene.state).id]!.status === 'standing';
  const shots = mayFire ? actionOptions({ pack: scene.pack, state }, 'fire') : [];
  if (shots.length > 0) expect(new Set(preview.targets)).toEqual(new Set(shots.map(({ target }) => target)));
  return Object.entries({
    [command.type]: true,
    watched: real.watchers.length > 0,
    harmful: real.steps.some(({ damage }) => damage > 0),
    armed: shots.length > 0,
  }).flatMap(([kind, met]) => (met ? [kind] : []));
}

test('H2: a previewed route is what happens', () => {
  const missing = new Set(['move', 'charge', 'watched', 'harmful', 'armed']);
  for (let seed = 1; seed <= 400 && (seed <= 15 || missing.size > 0); seed++) {
    playMatch(String(2000 + seed), ({ scene, command }) => {
      if (command.type !== 'move' && command.type !== 'charge') return;
      for (const kind of expectAsPreviewed(scene, command)) missing.delete(kind);
    });
  }
  expect([...missing]).toEqual([]);
});

test.each(standardPack.maps)('H1: on $name every step costs the same after a half turn', (map) => {
  const board = boardOf(map);
  const steps = ALL_HEXES.flatMap((from) => neighbours(from).map((to) => [from, to]));
  const gaits = [false, true].flatMap((jump) => [false, true].map((sureFooted) => ({ jump, sureFooted })));
  for (const height of OPTION_VALUES.height) {
    const pack = { ...standardPack, options: { ...standardPack.options, height } };
    for (const gait of gaits) {
      const cost = (from: number, to: number) => JSON.stringify(stepCost(pack, board, gait, from, to));
      expect(steps.filter(([from, to]) => cost(from, to) !== cost(halfTurn(from), halfTurn(to)))).toEqual([]);
    }
  }
});
