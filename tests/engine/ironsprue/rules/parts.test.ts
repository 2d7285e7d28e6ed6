import { expect, test } from 'vitest';
import { actionRefusal } from '../../../../src/engine/ironsprue/flow/options';
import { canJump, eDef, evasion, hull, reactorCap, sensors, speed } from '../../../../src/engine/ironsprue/mech/stats';
import type { Mech } from '../../../../src/engine/ironsprue/model/state';
import type { Location } from '../../../../src/engine/ironsprue/pack/build';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import { NUMBERS } from '../../../support/numbers';
import { type MechSetup, skirmish } from '../../../support/skirmish';

const FITTED: MechSetup = { head: 'scope', legs: 'nimble', back: 'mast', pilot: { piloting: 1, systems: 3 } };
const stats = (mech: Mech) => ({
  speed: speed(mech, NUMBERS),
  evasion: evasion(mech),
  sensors: sensors(mech),
  eDef: eDef(mech),
  reactor: reactorCap(mech),
});
const WHOLE = { speed: 6, evasion: 13, sensors: 15, eDef: 16, reactor: 9 };
const CANNON = { rightHand: 'cannon' };
const critical = (location: Location) => ({ hit: 19, location, penetration: 6, damage: [1, 1] });

test('C2: the Chassis gives the base of each stat, and the Core', () => {
  const { R, B } = skirmish('R B', { R: { chassis: 'light' }, B: { chassis: 'heavy' } });
  expect(stats(R.now)).toEqual({ speed: 6, evasion: 12, sensors: 8, eDef: 10, reactor: 6 });
  expect([stats(B.now).speed, stats(B.now).evasion, B.now.durability.core]).toEqual([4, 7, 30]);
});

test('C8, C4, C5, C6, D1: Head, Legs, Back and pilot add to the Chassis', () => {
  expect(stats(skirmish('R', { R: FITTED }).R.now)).toEqual(WHOLE);
});

test('C1: Hull is the sum of six Durabilities, and no pool of health', () => {
  expect(hull(skirmish('R').R.now)).toBe(57);
  const { R, B } = skirmish('R . B');
  R.fire('rifle', B, KILL);
  expect([B.alive, hull(B.now)]).toEqual([false, 37]);
});

test('F7: a destroyed mech frees its hex', () => {
  const { R, B } = skirmish('R . B');
  R.fire('rifle', B, KILL);
  R.move('e e');
  expect(R.now.hex).toBe(B.now.hex);
});

test.each([
  ['head', 5, { sensors: 12, eDef: 14 }],
  ['back', 6, { sensors: 11, eDef: 15, reactor: 6 }],
  ['legs', 10, { speed: 2, evasion: 11 }],
] as const)(
  'F7, C8: losing the %s takes its modifiers, and the last point of Durability keeps them',
  (part, durability, lost) => {
    const { R, S, B } = skirmish('R S . B', { B: FITTED });
    R.fire('rifle', B, wound(part, durability - 1));
    expect(stats(B.now)).toEqual(WHOLE);
    S.nextTurn();
    S.fire('rifle', B, wound(part, 1));
    expect(stats(B.now)).toEqual({ ...WHOLE, ...lost });
  },
);

test('F7, E3: Lock On goes by the Sensors and E-Def that are left', () => {
  const { game, R, B, C } = skirmish('R . . . . . . . B C', {
    R: { back: 'mast', left: { back: 0 } },
    B: { ...FITTED, left: { head: 0, back: 0 } },
  });
  expect(() => R.lockOn(C)).toThrow('beyondSensors');
  R.lockOn(B, { lock: 13 });
  expect(game.event('lockRolled')).toMatchObject({ eDef: 13, locked: true });
});

test('F7: with no Head there is no Lock On and no Head Accuracy', () => {
  const { game, R, B } = skirmish('R . B', { R: { head: 'scope', left: { head: 0 } } });
  expect(() => R.lockOn(B)).toThrow('F7 noHead');
  R.fire('rifle', B, { condition: 1 }, MISS);
  expect(game.event('volleyBegan').accuracy).toBe(0);
});

test('F7: a lost Arm takes its one-handed weapon, and leaves the other hand’s', () => {
  const { R, B } = skirmish('R . B', { R: { leftHand: 'pistol', left: { rightArm: 0 } } });
  expect(() => R.fire('rifle', B)).toThrow('F7 weaponLost');
  R.fire('pistol', B, wound('core', 1));
  expect(B.damage).toEqual({ core: 1 });
});

test.each(['rightArm', 'leftArm'])('F7: without the %s a two-handed weapon loses 1 Pen and 2 Accuracy', (arm) => {
  const { game, R, B } = skirmish('R . B', { R: { rightHand: 'longrifle', left: { [arm]: 0 } } });
  R.fire('longrifle', B, wound('core', 1));
  expect([game.event('volleyBegan').accuracy, game.event('penetrationRolled').pen]).toEqual([1, 1]);
});

test('F7, F11: a mech with no Arms cannot use a two-handed weapon, but keeps its Back weapon and Bash', () => {
  const { game, R, B } = skirmish('R B', {
    R: { rightHand: 'longrifle', back: 'cradle', left: { rightArm: 0, leftArm: 0 } },
  });
  expect(() => R.fire('longrifle', B)).toThrow('F7 weaponLost');
  expect(actionRefusal(game, 'fire')).toBeNull();
  R.melee(B, { hit: 10 }, misses(3));
  expect(() => R.grapple(0)).toThrow('F13 noArm');
});

test('F7, H3: a mech with no Legs has 2 MP and no Jump', () => {
  const { game, R } = skirmish('R .2', { R: { legs: 'jump', left: { legs: 0 } } });
  expect([game.activation.mp, canJump(R.now)]).toEqual([2, false]);
  expect(() => R.move('e')).toThrow('tooFar');
});

test('F7: losing the Legs raises neither a Speed below 2 nor a lowered Evasion', () => {
  const { R } = skirmish('R', { R: { chassis: 'heavy', legs: 'treads', left: { legs: 0 } } });
  expect(stats(R.now)).toMatchObject({ speed: 1, evasion: 6 });
});

test('F7: a lost Back takes its weapon', () => {
  const { R, B } = skirmish('R . B', { R: { back: 'cradle', left: { back: 0 } } });
  expect(() => R.fire('mortar', B)).toThrow('F7 weaponLost');
});

test('F7, F8: a destroyed part gains no critical effect, and loses the one it had', () => {
  const { R, B } = skirmish('R . B', {
    R: { ...CANNON, leftHand: 'pistol' },
    B: { left: { head: 3 }, criticals: ['legs'] },
  });
  R.barrage(['cannon', B], ['pistol', B], critical('head'), wound('legs', 10));
  expect(B.now.criticals).toEqual([]);
});

test.each(['core', 'head', 'rightArm', 'leftArm', 'legs', 'back'] as const)(
  'F8: a critical hit on the %s gives that part’s effect, with no further die',
  (part) => {
    const { R, B } = skirmish('R . B', { R: CANNON });
    R.fire('cannon', B, critical(part));
    expect([B.now.criticals, B.damage]).toEqual([[part], { [part]: 3 }]);
  },
);

test.each([
  [6, 5],
  [4, 3],
])('F8: on a part that has its effect, only a critical hit adds 2 damage (penetration die %i)', (penetration, legs) => {
  const { R, B } = skirmish('R . B', { R: CANNON, B: { criticals: ['legs'] } });
  R.fire('cannon', B, { ...critical('legs'), penetration });
  expect([B.now.criticals, B.damage]).toEqual([['legs'], { legs }]);
});

test('F8: a Coolant leak adds 1 Heat as each of the mech’s own activations ends', () => {
  const { R } = skirmish('R', { R: { criticals: ['core'] } });
  expect(R.now.heat).toBe(0);
  R.nextTurn();
  R.nextTurn();
  expect(R.now.heat).toBe(2);
});

test('F8: Static stops Lock On and Head Accuracy, and nothing else', () => {
  const { game, R, B } = skirmish('R . B', { R: { ...FITTED, criticals: ['head'] } });
  expect(() => R.lockOn(B)).toThrow('F8 static');
  R.fire('rifle', B, MISS);
  expect([game.event('volleyBegan').accuracy, stats(R.now)]).toEqual([0, WHOLE]);
});

test('F8: Jams in both Arms cost a two-handed weapon one die', () => {
  const { game, R, B } = skirmish('R . B', { R: { rightHand: 'longrifle', criticals: ['leftArm', 'rightArm'] } });
  R.fire('longrifle', B, { condition: 1 }, MISS);
  expect(game.conditions).toEqual({ jam: -1 });
});

test.each([
  ['plain', 3],
  ['treads', 1],
])('F8: a Limp takes 2 Speed from %s Legs, and leaves at least 1', (legs, mp) => {
  expect(skirmish('R', { R: { legs, criticals: ['legs'] } }).game.activation.mp).toBe(mp);
});

test('F8: an Offline Back cannot fire, but keeps its modifiers', () => {
  const { R, B } = skirmish('R . B', {
    R: { back: 'cradle', criticals: ['back'] },
    B: { ...FITTED, criticals: ['back'] },
  });
  expect(() => R.fire('mortar', B)).toThrow('F8 offline');
  expect(stats(B.now)).toEqual(WHOLE);
});
