import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { memoByIdentity } from '../../../../src/engine/core/memo';
import { beginActivation } from '../../../../src/engine/ironsprue/flow/activation';
import { answer } from '../../../../src/engine/ironsprue/flow/commands';
import { actionOptions, activationOptions, openWays } from '../../../../src/engine/ironsprue/flow/options';
import { activeMech, enemiesOf, frameOf, mechOf } from '../../../../src/engine/ironsprue/model/lookup';
import { routeOf } from '../../../../src/engine/ironsprue/movement/reach';
import { resumeMove } from '../../../../src/engine/ironsprue/movement/move';
import { playOn, type Scene } from '../../../../src/engine/ironsprue/scene';
import { nextActivationOf } from '../../../../src/engine/ironsprue/threats/nextActivation';
import { dangerTo, menaceOf, threatsTo } from '../../../../src/engine/ironsprue/threats/threats';
import { threatText } from '../../../../src/games/ironsprue/words/threats';
import { skirmish } from '../../../support/skirmish';
import { playMatch } from './coverage';

/** Gives a command to the active mech, and walks any move to its end with no watcher firing. */
function after(scene: Scene, command): Scene {
  const play = playOn(scene, seededDice('threats'));
  const { id, side } = activeMech(play.state);
  answer(play, command, { kind: 'activation', side, mech: id });
  while (play.state.frames.at(-1).kind === 'move') resumeMove(play, frameOf(play.state, 'move'));
  return play;
}

/** Has an enemy really stand, Boost and walk every way that it can, and lists the attacks that the rules then offer. */
function realAttacks(now: Scene, enemy: number, target: number) {
  const begun = playOn(now, seededDice('threats'));
  begun.state.frames = [];
  beginActivation(begun, mechOf(begun.state, enemy));
  const [stand] = activationOptions(begun, 'stand');
  const starts = [stand ? after(begun, stand) : begun];
  for (const start of starts)
    if (actionOptions(start, 'boost').length > 0) starts.push(after(start, { type: 'boost' }));
  const ends = starts.flatMap((start) => [
    start,
    ...openWays(start).map((way) => after(start, { type: 'move', route: routeOf(way) })),
  ]);
  const offered = (action) =>
    ends.flatMap((end) => actionOptions(end, action)).filter((option) => option.target === target);
  const { gear } = mechOf(now.state, enemy).spec;
  return {
    hexes: new Set(ends.map(({ state }) => activeMech(state).hex)),
    guns: new Set(offered('fire').map(({ weapon }) => gear[weapon].item.name)),
    fights: offered('melee').length + offered('charge').length > 0,
  };
}

/** Slag is left harmless, since a threat does not count on it to stop an enemy. */
const tuned = memoByIdentity(({ numbers, ...pack }: Scene['pack']) => ({
  ...pack,
  numbers: {
    ...numbers,
    terrain: { ...numbers.terrain, slagDamage: 0 },
    activation: { ...numbers.activation, boosts: 2 },
  },
}));

test('in random games, each enemy threatens just what its real moves would let it attack', () => {
  const seen = new Set();
  let asked = 0;
  const check = ({ scene: { pack, state } }) => {
    const scene = { pack: tuned(pack), state };
    if (state.frames.length !== 1 || state.round >= pack.numbers.game.rounds || ++asked % 23 !== 0) return;
    const target = activeMech(state);
    const threats = threatsTo(scene, target);
    for (const enemy of enemiesOf(state, target)) {
      // A Lock ends at the scoring, which comes before an enemy that has acted acts again.
      const then = playOn(scene, seededDice('threats'));
      if (enemy.acted) mechOf(then.state, target.id).locked = false;
      const real = realAttacks(then, enemy.id, target.id);
      const { shots = [], melee = null } = threats.find(({ mech }) => mech === enemy.id) ?? {};
      const next = nextActivationOf(scene, enemy);
      expect(new Set(next.dashes)).toEqual(real.hexes);
      expect(new Set(shots.filter(({ needs }) => needs !== 'lock').map(({ weapon }) => weapon))).toEqual(real.guns);
      expect(melee !== null).toBe(real.fights);
      expect(menaceOf(next).fights.includes(target.hex)).toBe(real.fights);
      if (!target.locked) expect(menaceOf(next).shoots.includes(target.hex)).toBe(real.guns.size > 0);
      for (const { needs } of shots) seen.add(`shot: ${needs}`);
      seen.add(melee ? `melee: ${melee.needs}` : shots.length === 0 && 'safe');
    }
  };
  for (let seed = 0; seed < 8; seed++) playMatch(`threats ${seed}`, check);
  expect([...seen]).toEqual(
    expect.arrayContaining(['shot: nothing', 'shot: move', 'shot: boost', 'melee: move', 'melee: charge', 'safe']),
  );
});

const toldOf = (layout, setup = {}) => {
  const { game, R } = skirmish(layout, { origin: [0, 10], ...setup });
  return threatsTo(game, mechOf(game.state, R.id)).map(threatText);
};
const apart = (hexes) => `R ${'. '.repeat(hexes - 1)}B`;
const SWORD = { rightHand: 'sword' };

test.each([
  ['an enemy behind a wall, who can walk round it', 'R . H B', {}, ['rifle after a move']],
  ['an enemy with no gun left', 'R . B', { B: { left: { rightArm: 0 } } }, ['Bash after a move']],
  ['a sword at the end of a move and a Charge', apart(11), { B: SWORD }, ['sword in a Charge']],
  ['a sword one hex farther', apart(12), { B: SWORD }, []],
  ['the same, Enraged', apart(12), { B: { ...SWORD, is: ['enraged'] } }, ['sword in a Charge']],
  ['a sword that must stand first', apart(11), { B: { ...SWORD, is: ['prone'] } }, []],
])('E1, E9: the threat of %s', (_, layout, setup, told) => {
  expect(toldOf(layout, setup)).toEqual(told);
});

test('I5: in the last round, an enemy that has acted is no threat', () => {
  const threatsIn = (round) => {
    const { game, R, B } = skirmish('R . B', { order: 'BR', round });
    B.do('endActivation');
    return threatsTo(game, mechOf(game.state, R.id)).length;
  };
  expect([threatsIn(6), threatsIn(7)]).toEqual([1, 0]);
});

test('the danger of a hex counts the enemies that could attack it, and the mover is in nobody’s way', () => {
  const walls = 'H '.repeat(12);
  const { game, R } = skirmish(`${walls}/ H B C R . . . . . . . H / ${walls}`, { B: SWORD, C: SWORD, origin: [0, 10] });
  const mover = mechOf(game.state, R.id);
  const beyond = R.hexAfter('e e');
  expect(dangerTo(game, 0).attackers[beyond]).toBe(0);
  expect(dangerTo(game, 0, mover).attackers[beyond]).toBe(1);
  expect(dangerTo(game, 0, mover).blades).toContain(beyond);
});
