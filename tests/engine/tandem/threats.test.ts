import { expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/core/dice';
import { blockersBetween, isLineClear, squareAt } from '../../../src/engine/core/square';
import { step } from '../../../src/engine/core/step';
import { enemiesOf } from '../../../src/engine/tandem/attack/targeting';
import { sightBlockers } from '../../../src/engine/tandem/board/ground';
import { stateSeenBy } from '../../../src/engine/tandem/model/secrets';
import { outlookOf } from '../../../src/engine/tandem/movement/outlook';
import { previewRoute, sceneAfter } from '../../../src/engine/tandem/movement/preview';
import {
  fieldOfView,
  squaresUnder,
  strikesOn,
  threatsTo,
  watchedRim,
} from '../../../src/engine/tandem/movement/threats';
import { watchesOn } from '../../../src/engine/tandem/movement/watch';
import { SPEEDS } from '../../../src/engine/tandem/pack/terms';
import { tandemRules } from '../../../src/engine/tandem/rules';
import { boardIn } from '../../../src/engine/tandem/scene';
import { moveOptions, turnOptions } from '../../../src/engine/tandem/turn/turn';
import type { TandemGame } from '../../support/tandemGame';
import { AT_ONCE, duel, mission } from '../../support/tandemStage';

const YARD = `
  a . r r r . W . . . . .
  . . r r r . W . . y . .
  . b r r r . . . l . . .
  . . r r r x . . l . . .`;

const ARMED = { chassis: 'bear', additions: ['thrusters', 'warhammer', 'light-machine-gun', 'electric-whip'] };

/** Each weapon and target that the Pilot whose turn it is can really attack, at once or after any move or landing. */
function realAttacks(game: TandemGame) {
  const moves = turnOptions(game).filter((command) => command.type === 'move' || command.type === 'land');
  const isClear = (move) =>
    move.type === 'move' || game.state.units.every(({ id, square }) => id === 0 || square !== move.square);
  const scenes = [game, ...moves.filter(isClear).map((move) => sceneAfter(game, move))];
  const attacks = scenes.flatMap(turnOptions).filter((command) => command.type === 'attack');
  return new Set(attacks.map(({ weapon, target }: any) => `${weapon} ${target.unit}`));
}

function foreseenAttacks(game: TandemGame) {
  const unit = game.unit('a');
  const means = outlookOf(game, unit)!.means.filter(({ seat }) => seat === 'pilot');
  const strikes = enemiesOf(game, unit).flatMap((enemy) =>
    strikesOn(game, unit, means, enemy).map(({ weapon }) => `${weapon.id} ${enemy.id}`),
  );
  return new Set(strikes);
}

const CASES = SPEEDS.flatMap((speed) =>
  [0, 2, 4, 5, 6].flatMap((heatSpent) => [0, 2].map((level) => ({ speed, heatSpent, level }))),
);

test.for(CASES)(
  'T7: a $speed Pilot of level $level with $heatSpent Heat spent is foreseen to attack what they can',
  ({ speed, heatSpent, level }) => {
    const game = duel(YARD, { a: ARMED }, { level }).turn('a', 'pilot', speed).set('a', { heatSpent });
    expect(foreseenAttacks(game)).toEqual(realAttacks(game));
  },
);

test.for([{ prone: true }, { held: { by: null } }, { jumping: 'boost-jump' }, { jumping: 'boost-jump', prone: true }])(
  'T12, T16, T29: so is one whose mech is %o',
  (condition) => {
    const game = duel(YARD, { a: ARMED }).turn('a', 'pilot').set('a', condition);
    expect(foreseenAttacks(game)).toEqual(realAttacks(game));
    expect(realAttacks(game).size).toBeGreaterThan(0);
  },
);

test('T24: the near and far squares are where real moves end, without Thrusters and with them', () => {
  const game = duel(YARD, { a: ARMED });
  const { near, far } = outlookOf(game, game.unit('a'))!;
  const ends = (fits) =>
    new Set(
      moveOptions(game.turn('a', 'pilot'))
        .filter(fits)
        .map(({ route }) => route.at(-1)),
    );
  expect(new Set(near)).toEqual(ends(({ thrusters }) => !thrusters));
  expect(new Set([...near, ...far])).toEqual(ends(() => true));
  expect(far).not.toHaveLength(0);
});

const CORNER = `
  a W . . . .
  . W . . . .
  . . . . . x`;
const threatsOn = (game: TandemGame) =>
  threatsTo(game, game.unit('a')).threats.map(({ weapon, thisRound, moves }) => [weapon.id, thisRound, moves]);

test('T5: an Operator threatens from a new square only if their Pilot is faster', () => {
  const cannon = (game) => threatsOn(game).find(([weapon]) => weapon === 'plasma-cannon');
  expect(cannon(duel(CORNER).declare({ x: ['normal', 'slow'] }))).toEqual(['plasma-cannon', true, true]);
  expect(cannon(duel(CORNER).declare({ x: ['slow', 'slow'] }))).toEqual(['plasma-cannon', false, true]);
});

test('T5: an enemy that has had its turns threatens only in the next round', () => {
  const game = duel(CORNER).declare({ x: 'swift' });
  expect(threatsOn(game)[0]).toEqual(['punch', true, true]);
  expect(threatsOn(game.turn('a', 'pilot')).map(([, thisRound]) => thisRound)).toEqual([false, false]);
});

test('T13: a shot from past Range says by how much, and none comes from past twice the Range', () => {
  const past = (gap: number) => {
    const game = duel(`a ${'. '.repeat(gap - 1)}x`).set('x', { prone: true });
    return threatsTo(game, game.unit('a')).threats.map((threat) => threat.past);
  };
  expect([past(6), past(9), past(12), past(13)]).toEqual([[0], [3], [6], []]);
});

test('T29: a Boost Jump is a threat over a wall, while the Operator can act before the Pilot', () => {
  const staged = (speeds) =>
    duel('a . W . . x', { x: { custom: 'boost-jump' } }, { level: 4 }).declare({ x: speeds, a: 'swift' });
  expect(threatsOn(staged(['slow', 'swift']))).toMatchObject([[expect.any(String), true, true]]);
  expect(threatsOn(staged(['swift', 'slow']))).toMatchObject([[expect.any(String), false, true]]);
});

test('T22: a hidden mech is threatened only by those that could come next to it', () => {
  const game = duel('a l . . . x').set('a', { hidden: true });
  expect(threatsOn(game)).toEqual([]);
  expect(threatsOn(game.set('a', { hidden: false }))).toHaveLength(1);
});

test('T18: nothing is said of an unscanned enemy, even from the whole state', () => {
  for (const x of [{}, { move: 9, weapons: ['beam-sword'], modules: ['smoke-scanner'] }]) {
    const game = mission('a . . . . x', { x });
    for (const state of [game.state, stateSeenBy(game.state, null)]) {
      const scene = { pack: game.pack, state };
      expect(threatsTo(scene, state.units[0]!)).toEqual({ threats: [], unknown: [1] });
      expect(outlookOf(scene, state.units[1]!)).toBeNull();
    }
    expect(threatsOn(game.set('x', { veil: { block: false, secret: false } }))).not.toHaveLength(0);
  }
});

test('T13: the squares under a weapon are those within its Range of a square that it can be used from', () => {
  const game = duel('a . l . . . . . . x', { a: { chassis: 'bear' } });
  const { means } = outlookOf(game, game.unit('a'))!;
  const under = (melee) =>
    squaresUnder(
      game,
      game.unit('a'),
      means.filter(({ weapon }) => weapon.melee === melee),
    );
  expect(under(true)).toEqual([0, 1]);
  expect(under(false)).toEqual([0, 1, 3, 4, 5, 6, 7, 8, 9]);
});

test('T15: every real move that is shot at is shot at on the watched rim', () => {
  const game = duel(YARD, { x: { additions: ['quickfire-machine-gun'] } }).declare({ x: ['slow', 'normal'] });
  game.do({ type: 'overwatch', weapon: 'quickfire-machine-gun' }).turn('a', 'pilot');
  const rim = watchedRim(game, watchesOn(game, game.unit('a'))[0]!);
  const shots = moveOptions(game).flatMap((move) => {
    const { state } = step(tandemRules, game, game.state.decisions, move, seededDice('')) as any;
    const stopped =
      tandemRules.pending({ pack: game.pack, state })?.kind === 'overwatch' ? [state.units[0].square] : [];
    expect(previewRoute(game, move).watches.map(({ at }) => at)).toEqual(stopped);
    return stopped;
  });
  expect(shots).not.toHaveLength(0);
  expect(rim).toEqual(expect.arrayContaining(shots));
});

test('T3, T20: a line of sight names what blocks it', () => {
  const game = duel(YARD, { a: { orders: ['smoke-screen'] } }, AT_ONCE);
  const { squares, walls } = boardIn(game);
  for (const from of squares)
    for (const to of squares) expect(blockersBetween(from, to, walls).length === 0).toBe(isLineClear(from, to, walls));
  expect(sightBlockers(game, 0, 9)).toEqual([6]);
  expect(fieldOfView(game, game.unit('a'))).toContain(5);
  game.turn('a', 'operator').do(game.callOn('smoke-screen', squareAt(4, 0), 'south'));
  expect([sightBlockers(game, 0, 5), sightBlockers(game, 0, 3), sightBlockers(game, 3, 4)]).toEqual([[3, 4], [3], []]);
  expect(fieldOfView(game, game.unit('a'))).not.toContain(5);
});
