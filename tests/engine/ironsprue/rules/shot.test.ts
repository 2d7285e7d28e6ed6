import { expect, test } from 'vitest';
import { canShoot, fieldOfView } from '../../../../src/engine/ironsprue/shot/targeting';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import { skirmish } from '../../../support/skirmish';

const AUTOCANNON = { R: { rightHand: 'autocannon' } };
const CANNON = { R: { rightHand: 'cannon' } };

test('E4: Fire is one volley from a ranged weapon at a living enemy', () => {
  const { R, S, B, C } = skirmish('R S . B C', { R: { leftHand: 'sword' }, C: { is: ['dead'] } });
  expect(() => R.fire('rifle', S)).toThrow('E4 notAnEnemy');
  expect(() => R.fire('rifle', C)).toThrow('E4 targetDestroyed');
  expect(() => R.fire('sword', B)).toThrow('E4 noWeapon');
  R.fire('rifle', B, wound('head', 2));
  expect(B.damage).toEqual({ head: 2 });
});

test('F1, A3: Range 3 reaches 4 hexes with no penalty, and not 5', () => {
  const { game, R, B, C } = skirmish('R . . . B C', { R: { rightHand: 'pistol' } });
  expect(() => R.fire('pistol', C)).toThrow('F1 outOfRange');
  R.fire('pistol', B, MISS);
  expect(game.conditions).toEqual({});
});

test.each([
  ['A high wall', 'R . H . B'],
  ['Higher ground', 'R . .1 . B'],
  ['A high wall', 'R2 . H . B'],
])('F1, H4: "%s" blocks the shot in %s', (what, layout) => {
  const { game, R, B } = skirmish(layout);
  expect(() => R.fire('rifle', B)).toThrow(`H4 noSight: ${what} blocks`);
  expect(canShoot(game, B.now, R.now)).toBe(false);
  expect(fieldOfView(game, R.now.hex)).not.toContain(B.now.hex);
});

test.each(['R S f l . B', 'R3 H . . B3', 'R1 . .1 . B1', 'R H / . B', 'R . / H B'])(
  'F1, H4: the line is clear in %s',
  (layout) => {
    const { game, R, B } = skirmish(layout);
    expect(fieldOfView(game, R.now.hex)).toContain(B.now.hex);
    R.fire('rifle', B, wound('core', 1));
    expect(B.damage).toEqual({ core: 1 });
  },
);

test('H4: the board’s edge gives no way round a wall', () => {
  const { R, B } = skirmish('R / H / B', { origin: [0, 8] });
  expect(() => R.fire('rifle', B)).toThrow('H4 noSight: A high wall');
});

test('F1, F3: only an Indirect weapon fires without sight, at a Locked target, with no cover and no high ground', () => {
  const { game, R, B, C } = skirmish('R1 H2 l Bf C', { R: { back: 'cradle' }, B: { is: ['locked'] } });
  expect(() => R.fire('rifle', B)).toThrow('noSight');
  expect(() => R.fire('mortar', C)).toThrow('noSight');
  R.fire('mortar', B, wound('legs', 3));
  expect([game.conditions, B.damage]).toEqual([{ locked: 1, indirect: -1 }, { legs: 3 }]);
});

test('F1, F7: each projectile is settled before the next, so lost Legs lower Evasion mid-volley', () => {
  const { game, R, B } = skirmish('R . . B', { ...AUTOCANNON, B: { legs: 'nimble' } });
  R.fire('autocannon', B, { hit: 11 }, wound('legs', 10), { ...wound('head', 1), hit: 10 });
  expect(game.hits).toEqual([false, true, true]);
});

test('F1: a volley ends when its target dies', () => {
  const { game, R, B } = skirmish('R . . B', AUTOCANNON);
  R.fire('autocannon', B, KILL);
  expect(game.hits).toEqual([true]);
});

test('F2, C4, C8, D1: Gunnery, weapon and Head add to the d20, which must reach Evasion', () => {
  const { game, R, B } = skirmish('R . . B', {
    R: { head: 'scope', rightHand: 'longrifle', pilot: { gunnery: 1 } },
    B: { legs: 'nimble', pilot: { piloting: 3 } },
  });
  R.fire('longrifle', B, { hit: 8 });
  expect(game.event('hitRolled')).toMatchObject({ total: 14, evasion: 15, hit: false });
  R.nextTurn();
  R.fire('longrifle', B, { ...wound('core', 1), hit: 9 });
  expect(game.hits).toEqual([true]);
});

test('F4, C1: the location die reads the target’s table, and a held item shields nothing', () => {
  const { R, B } = skirmish('R . . B', { ...AUTOCANNON, B: { leftHand: 'shield', back: 'cradle' } });
  R.fire('autocannon', B, { hit: [10, 10, 10], location: [6, 13, 20], penetration: [4, 4, 4], damage: [1, 2, 3] });
  expect(B.damage).toEqual({ core: 1, leftArm: 2, back: 3 });
});

test.each([10, 0])('F4, H5, F6: a low wall soaks up Legs results, On-hit Heat and all (Legs at %i)', (legs) => {
  const { game, R, B } = skirmish('R . l B', { R: { rightHand: 'flamer' }, B: { left: { legs } } });
  const { durability } = B.now;
  R.fire('flamer', B, { condition: [1, 1], hit: [15, 15], location: ['legs', 'legs'] });
  expect(game.events('locationRolled').map(({ struck }) => struck)).toEqual([null, null]);
  expect(B.now).toMatchObject({ durability, heat: 0 });
});

test('F4: rolling a lost part sends the hit to the Core and its thicker Armor', () => {
  const { R, B } = skirmish('R . . B', { B: { left: { head: 0 } } });
  R.fire('rifle', B, { hit: 10, location: 'head', penetration: 3, damage: 6 });
  expect(B.damage).toEqual({ head: 5, core: 3 });
});

test.each([
  ['one below the Armor is a Glance, rounded down', 'core', 1, 3, []],
  ['level with the Armor is full damage', 'core', 2, 7, []],
  ['3 above the Armor is only full damage', 'core', 5, 7, []],
  ['4 above the Armor adds a critical effect', 'core', 6, 7, ['core']],
  ['5 above the Armor adds one critical effect', 'legs', 6, 7, ['legs']],
] as const)('F5, F6, A3: %s', (_, location, penetration, damage, criticals) => {
  const { R, B } = skirmish('R . . B', CANNON);
  R.fire('cannon', B, { hit: 10, location, penetration, damage: [2, 4] });
  expect([B.damage, B.now.criticals]).toEqual([{ [location]: damage }, criticals]);
});

test('F5: a 6 on the penetration die does full damage through any Armor', () => {
  const { game, R, B } = skirmish('R . . B', { B: { chassis: 'heavy', is: ['braced'] } });
  R.fire('rifle', B, { hit: 10, location: 'core', penetration: 6, damage: 8 });
  expect([game.event('penetrationRolled').armor, B.damage]).toEqual([8, { core: 8 }]);
});

test('F6: excess damage reaches the Core whole, with no second penetration roll', () => {
  const { R, B } = skirmish('R . . B', { B: { chassis: 'heavy' } });
  R.fire('rifle', B, { hit: 10, location: 'head', penetration: 2, damage: 12 });
  expect(B.damage).toEqual({ head: 5, core: 7 });
});

test.each([
  [26, false],
  [25, true],
])('F6, F7: 25 in all through the Back kills a mech with %i between them: %s', (both, dead) => {
  const { R, B } = skirmish('R . . B', { ...AUTOCANNON, B: { left: { core: both - 6 } } });
  R.fire('autocannon', B, MISS, wound('back', 5), wound('back', 20));
  expect(B.alive).toBe(!dead);
});

test('F6: On-hit Heat comes with each projectile that hits, a Glance included', () => {
  const { R, B } = skirmish('R . . B', { R: { rightHand: 'flamer' } });
  R.fire('flamer', B, wound('core', 1), { ...wound('core', 1), penetration: 1 });
  expect([B.now.heat, B.damage]).toEqual([4, { core: 1 }]);
});

test('F10: a natural 1 misses whatever is added', () => {
  const { game, R, B } = skirmish('R . . B', {
    R: { head: 'scope', rightHand: 'longrifle', pilot: { gunnery: 3 } },
    B: { chassis: 'heavy' },
  });
  R.fire('longrifle', B, { hit: 1 });
  expect(game.event('hitRolled')).toMatchObject({ total: 9, evasion: 7, hit: false });
});

test('F10: a natural 20 hits whatever is taken off, with 1 more Pen for that shot alone', () => {
  const { game, R, B } = skirmish('R . Bf', { ...AUTOCANNON, B: { chassis: 'light', pilot: { piloting: 3 } } });
  R.fire('autocannon', B, { condition: 6 }, { ...wound('core', 1), hit: 20 }, { hit: 19 }, MISS);
  expect([game.event('penetrationRolled').pen, game.hits]).toEqual([2, [true, false, false]]);
  R.nextTurn();
  R.fire('autocannon', B, { condition: 1 }, { ...wound('core', 1), hit: 20 }, wound('core', 1), MISS);
  expect(game.events('penetrationRolled').map(({ pen }) => pen)).toEqual([2, 1]);
});

test('C3: the Burst tag adds no Shots', () => {
  const { game, R, B } = skirmish('R . B', { R: { rightHand: 'pistol' } });
  R.fire('pistol', B, misses(1));
  expect(game.hits).toHaveLength(1);
});
