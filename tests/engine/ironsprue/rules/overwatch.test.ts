import { expect, test } from 'vitest';
import { sceneAtStep } from '../../../../src/engine/ironsprue/movement/ahead';
import { coneHexes } from '../../../../src/engine/ironsprue/movement/watch';
import { KILL, MISS, wound } from '../../../support/dice';
import type { Game } from '../../../support/game';
import { skirmish } from '../../../support/skirmish';

const BONUS = { condition: 1 };
const WATCHING = { B: { watch: {} } };
const stepsOffered = ({ decision }: Game) =>
  decision?.kind === 'overwatch' ? decision.options.map(({ step }) => step) : [];

test.each([false, true])(
  'E7, E1, F7, H3: a shot takes the Legs, and the rest of the route is priced anew (reloaded: %s)',
  (reload) => {
    const { game, R, B, C } = skirmish('C1 B . R . .1 .1 .1', {
      R: { legs: 'jump', is: ['enraged'] },
      B: { watch: { aim: 0 } },
      C: { watch: { aim: 0, level: 1 } },
    });
    const pause = () => {
      const before = game.state;
      if (reload) game.reload();
      expect(game.state).toEqual(before);
    };
    const stop = R.hexAfter('e e e');
    R.move('e e e e');
    pause();
    B.shootAt(1);
    pause();
    expect(game.asked).toBe('overwatch C');
    C.shootAt(4, BONUS, wound('legs', 10));
    pause();
    // 7 MP, less 1 for the first step and 3 for Speed 5 falling to 2. With no Jump the climb now costs 2.
    expect(game.events('stepped').map(({ cost, left }) => [cost, left])).toEqual([
      [1, 6],
      [2, 1],
      [1, 0],
    ]);
    expect(game.event('moveEnded').cutShort).toBe(true);
    expect(R.now.hex).toBe(stop);
    expect([B.now.reaction, C.now.reaction]).toEqual([false, true]);
    expect(game.asked).toBe('activation R');
  },
);

test('E7, E2: Overwatch is a Full action that lasts through scoring, until its owner next activates', () => {
  const { game, R, B } = skirmish('R . . . B', { order: 'RB' });
  B.nextTurn();
  B.give({ type: 'overwatch', weapon: 'rightHand', aim: 6, level: 0 });
  expect(game.activation.actionsLeft).toBe(0);
  R.nextTurn();
  R.move('e');
  expect(game.asked).toBe('overwatch B');
  B.do('pass');
  B.nextTurn();
  expect(B.now.overwatch).toBeNull();
});

test('E7, E2, F3: the shot gains a bonus die, adds its Heat, spends the Reaction and ends the watch', () => {
  const { game, R, B } = skirmish('R . . . B', WATCHING);
  const goal = R.hexAfter('e e');
  R.move('e e');
  B.shootAt(1, BONUS, wound('core', 3));
  expect(game.conditions).toEqual({ overwatch: 1 });
  expect(B.now).toMatchObject({ heat: 1, reaction: false, overwatch: null });
  expect([R.now.hex, R.damage, game.activation.mp]).toEqual([goal, { core: 3 }, 3]);
});

test('E7: the watcher picks before any step, and may pick the starting hex', () => {
  const { game, R, B } = skirmish('Rf . . . B', WATCHING);
  const start = R.now.hex;
  R.move('e e');
  expect([R.now.hex, stepsOffered(game)]).toEqual([start, [0, 1, 2]]);
  B.shootAt(0, MISS);
  expect(game.conditions).toEqual({ overwatch: 1, foliage: -1 });
});

test('E7, H2: a watcher can see the mover as it would be at a later step, and looking changes nothing', () => {
  const { game, R } = skirmish('R s . . B', WATCHING);
  R.move('e e e');
  const ahead = sceneAtStep(game, 2).state.mechs[R.id];
  expect([ahead?.hex, ahead?.durability.legs, R.damage]).toEqual([R.hexAfter('e e'), 8, {}]);
});

test('E7: passing keeps the Reaction and the watch for a later move', () => {
  const { game, R, B } = skirmish('R . . . B', WATCHING);
  R.move('e');
  B.do('pass');
  expect(B.now).toMatchObject({ reaction: true, heat: 0 });
  R.move('e');
  expect(game.asked).toBe('overwatch B');
});

test('E7, F1: the cone reaches long range and no further', () => {
  const { game, R, B } = skirmish('R . . . . . . . . . . B', WATCHING);
  R.move('e e e');
  expect(stepsOffered(game)).toEqual([2, 3]);
  expect(() => B.shootAt(1)).toThrow('E7 notOffered');
});

test('E7: only hexes of the named elevation are covered', () => {
  const { game, R } = skirmish('R .1 . . B1', { B: { watch: { level: 1 } } });
  R.move('e e');
  expect(stepsOffered(game)).toEqual([1]);
});

test('E7: a route is covered only while it is inside the wedge, edge included', () => {
  const { game, R } = skirmish('R . . B', WATCHING);
  R.move('se e e');
  expect(stepsOffered(game)).toEqual([0, 1, 2]);
});

test('E7: a watcher aiming elsewhere is not asked, nor is one on the mover’s side', () => {
  const { game, R } = skirmish('R . . S B', { B: { watch: { aim: 0 } }, S: { watch: {} } });
  R.move('e');
  expect(game.asked).toBe('activation R');
});

test('E7, H4: the watcher needs sight, even with an Indirect weapon at a Locked mover', () => {
  const { game, R, B } = skirmish('R . H B', {
    R: { is: ['locked'] },
    B: { back: 'cradle', watch: { weapon: 'back' } },
  });
  R.move('e');
  expect(game.asked).toBe('activation R');
  expect(coneHexes(game, B.now, { weapon: 'back', aim: 6, level: 0 })).not.toContain(B.hexAfter('w'));
});

test('E7: two watchers on one route fire in route order', () => {
  const { game, R, B, C } = skirmish('R . . . B C', { B: { watch: {} }, C: { watch: {} } });
  R.move('e e');
  B.shootAt(2);
  C.shootAt(1, BONUS, MISS, BONUS, MISS);
  expect(game.events('volleyBegan').map(({ mech }) => mech)).toEqual([C.id, B.id]);
});

test('E7, E2: two watchers are asked in activation order, and fire in it at one hex', () => {
  const { game, R, B, C } = skirmish('R . . . B C', { order: 'RC', B: { watch: {} }, C: { watch: {} } });
  R.move('e e');
  C.shootAt(1);
  B.shootAt(1, BONUS, MISS, BONUS, MISS);
  expect(game.events('volleyBegan').map(({ mech }) => mech)).toEqual([C.id, B.id]);
});

test.each([1, 2])('E7, A4: a mover killed mid-route stops, and a second shot at step %i costs nothing', (step) => {
  const { game, R, B, C } = skirmish('R . . . B C', { B: { watch: {} }, C: { watch: {} } });
  const grave = R.hexAfter('e');
  R.move('e e e');
  B.shootAt(1);
  C.shootAt(step, BONUS, KILL);
  expect(R.now).toMatchObject({ status: 'destroyed', hex: grave });
  expect(C.now).toMatchObject({ reaction: true, heat: 0, overwatch: { aim: 6 } });
  expect(game.asked).toBe('activation S');
});

test('E7: a mover killed in its starting hex never steps', () => {
  const { game, R, B } = skirmish('R . . . B', WATCHING);
  R.move('e');
  B.shootAt(0, BONUS, KILL);
  expect([game.events('stepped'), game.asked]).toEqual([[], 'activation S']);
});

test('E7, F7: a watcher that has lost the arm is not asked', () => {
  const { game, R, B } = skirmish('R . . . B', WATCHING);
  R.fire('rifle', B, wound('rightArm', 8));
  R.move('e');
  expect(game.asked).toBe('activation R');
});

test('E7, A4: a dead watcher is not asked', () => {
  const { game, R, B } = skirmish('R . . . B', WATCHING);
  R.fire('rifle', B, KILL);
  R.move('e');
  expect(game.asked).toBe('activation R');
});

test('E7, E2: Overwatch may be set with the Reaction spent, and fires only once that is refreshed', () => {
  const { game, R, B } = skirmish('R . . . B', { R: { is: ['spent'] } });
  R.give({ type: 'overwatch', weapon: 'rightHand', aim: 0, level: 0 });
  B.nextTurn();
  B.move('w');
  expect([game.asked, R.now.overwatch]).toEqual(['activation B', { weapon: 'rightHand', aim: 0, level: 0 }]);
});

test('E7: Overwatch needs a ranged weapon, and ends if the watcher moves', () => {
  const { R } = skirmish('R');
  expect(() => R.give({ type: 'overwatch', weapon: 'leftHand', aim: 0, level: 0 })).toThrow('noWeapon');
  R.give({ type: 'overwatch', weapon: 'rightHand', aim: 0, level: 0 });
  R.move('e');
  expect(R.now.overwatch).toBeNull();
});

test('E7, E2, F12: the shot may not use a load', () => {
  const { R, B } = skirmish('R . . B', { B: { watch: {}, loads: { rightHand: 'rifle-ap' } } });
  R.move('e');
  expect(() => B.give({ type: 'takeOverwatchShot', step: 1, ammo: 'load' })).toThrow('E7 notOffered');
});

test('E7, E2, G2: the shot may be an Overdrive, whose Stress is rolled before the mover goes on', () => {
  const { game, R, B } = skirmish('R . . . B', { B: { watch: {}, rightHand: 'laser', heat: 4 } });
  R.move('e e');
  B.give({ type: 'takeOverwatchShot', step: 1, ammo: 'overdrive' }, BONUS, MISS, { stress: 1 });
  const told = game.record.at(-1)?.events.map(({ type }) => type);
  expect(told?.filter((type) => type === 'stepped' || type === 'stressRolled')).toEqual([
    'stepped',
    'stressRolled',
    'stepped',
  ]);
  expect(game.event('stressRolled')).toMatchObject({ mech: B.id, excess: 1 });
});

test('E7, E2: the shot sets off no reaction from a Prepared mover or its partner', () => {
  const { game, R, B } = skirmish('S R . . B', {
    R: { pilot: { bond: 'S' } },
    S: { pilot: { bond: 'R' }, leftHand: 'shield', is: ['prepared'] },
    ...WATCHING,
  });
  R.do('prepare');
  R.move('e');
  B.shootAt(0, BONUS, MISS);
  expect(game.asked).toBe('activation R');
});

test('E7, E1, F8: a Limp from the shot takes 2 MP at once', () => {
  const { game, R, B } = skirmish('R . . . . . . B', { B: { watch: {}, rightHand: 'cannon' } });
  const stop = R.hexAfter('e e e');
  R.move('e e e e e');
  B.shootAt(1, BONUS, { hit: 19, location: 'legs', penetration: 5, damage: [1, 1] });
  expect([R.now.hex, game.activation.mp]).toEqual([stop, 0]);
});
