import { expect, test } from 'vitest';
import { MISS, misses, wound } from '../../../support/dice';
import { type Setup, skirmish } from '../../../support/skirmish';

const ones = (count: number) => ({ condition: new Array<number>(count).fill(1) });

test('A2: the highest bonus die is added, to every shot of the volley', () => {
  const { game, R, B } = skirmish('R1 . . B', { R: { rightHand: 'autocannon' }, B: { is: ['locked'] } });
  R.fire('autocannon', B, { condition: [2, 5], hit: [2, 3, 4] });
  expect(game.events('hitRolled').map(({ total }) => total)).toEqual([7, 8, 9]);
});

test('A2: the highest penalty die is taken off', () => {
  const { game, R, B } = skirmish('R . l B');
  R.fire('rifle', B, { condition: [4, 1], hit: 13 });
  expect(game.event('hitRolled')).toMatchObject({ total: 9, hit: false });
});

test('A2: dice that cancel are not rolled, and a condition die is a d6', () => {
  const { game, R, B, C } = skirmish('R1 . l B / . . C', { B: { is: ['locked'] } });
  expect(() => R.fire('rifle', C, { condition: 7 })).toThrow('A d6 for "condition"');
  R.fire('rifle', B, { hit: 9 });
  expect(game.event('volleyBegan')).toMatchObject({ dice: [], result: 0 });
});

test.each<[string, string, Setup, Record<string, number>]>([
  ['F3: a Locked target', 'R . B', { B: { is: ['locked'] } }, { locked: 1 }],
  ['F3: standing three levels higher', 'R3 . B', {}, { highGround: 1 }],
  ['F3: standing lower', 'R . B1', {}, {}],
  ['F3, H2: a target in foliage', 'R . Bf', {}, { foliage: -1 }],
  ['F3: foliage under the attacker and between', 'Rf f B', {}, {}],
  ['F3: foliage behind a low wall', 'R . l Bf', {}, { hardCover: -2 }],
  ['F3: an adjacent target', 'R B', {}, { adjacent: -1 }],
  ['F3: two other enemies adjacent', 'C R D . B', {}, { adjacent: -1 }],
  ['F3: an ally and a wreck adjacent', 'C R S B', { C: { is: ['dead'] } }, {}],
  ['F3, F7: a lost Head', 'R . B', { R: { left: { head: 0 } } }, { headless: -1 }],
  ['F3, F8: a Jam in the weapon’s Arm', 'R . B', { R: { criticals: ['rightArm'] } }, { jam: -1 }],
  ['F3, F8: a Jam in the other Arm', 'R . B', { R: { criticals: ['leftArm'] } }, {}],
  ['F3, F9: a Prone target', 'R . B', { B: { is: ['prone'] } }, { prone: 1 }],
  ['F3, F9: a Prone attacker', 'R . B', { R: { is: ['prone'] } }, {}],
  ['F3, H5: a low wall before the target, from high ground', 'R2 . l B', {}, { highGround: 1, hardCover: -2 }],
  ['H5: a low wall beyond the target', 'R . B l', {}, {}],
  ['H5: a low wall that is not next to the target', 'R l . B', {}, {}],
  ['H5: a low wall on lower ground than the target', 'R1 . l B1', {}, {}],
  ['H5: a target standing on a low wall', 'R . l Bl', {}, {}],
  ['H5: an adjacent attacker on a low wall', 'Rl B', {}, { adjacent: -1 }],
  ['H5: a low wall on one of two traces', 'R l / . B', {}, { hardCover: -2 }],
  [
    'K: long range, where that costs 2 dice',
    'R . . . . . . B',
    { options: { longRangePenalty: 2 } },
    { longRange: -2 },
  ],
  ['K: optimal range, where long range costs 2 dice', 'R . . . . . B', { options: { longRangePenalty: 2 } }, {}],
])('%s', (_, layout, setup, expected) => {
  const { game, R, B } = skirmish(layout, setup);
  const net = Object.values(expected).reduce((total, dice) => total + dice, 0);
  R.fire('rifle', B, ones(Math.abs(net)), MISS);
  expect(game.conditions).toEqual(expected);
});

test('F3: a Heavy weapon suffers after a move in this activation, even back to the start, and only then', () => {
  const { game, R, B } = skirmish('R . . B', { R: { rightHand: 'cannon', leftHand: 'pistol', back: 'mast' } });
  R.move('e w');
  R.barrage(['pistol', B], ['cannon', B], ones(1), misses(2));
  expect(game.events('volleyBegan').map(({ conditions }) => conditions)).toEqual([[], [{ source: 'heavy', dice: -1 }]]);
  R.nextTurn();
  R.fire('cannon', B, MISS);
  expect(game.conditions).toEqual({});
});

test('F3: an Indirect weapon with a clear line fires like any other', () => {
  const { game, R, B } = skirmish('R1 . l B', { R: { back: 'cradle' } });
  R.fire('mortar', B, ones(1), MISS);
  expect(game.conditions).toEqual({ highGround: 1, hardCover: -2 });
});

test('F3, E5: a Barrage’s second volley is not hindered by an adjacent enemy that the first killed', () => {
  const { game, R, B, C } = skirmish('R B . C', { R: { leftHand: 'pistol' } });
  R.barrage(['rifle', B], ['pistol', C], ones(1), wound('core', 20), MISS);
  expect([B.alive, game.conditions]).toEqual([false, {}]);
});
