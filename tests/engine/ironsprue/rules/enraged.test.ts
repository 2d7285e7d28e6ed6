import { expect, test } from 'vitest';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import { type MechSetup, skirmish } from '../../../support/skirmish';

const ENRAGED: MechSetup = { is: ['enraged'] };
const REROLLED = misses(2);

test('E11: a kill enrages both surviving teammates from their next activations to the end of the game', () => {
  const { game, R, S, B, C, D } = skirmish('R . B');
  R.fire('rifle', B, KILL);
  const mp = [C, D, S, C, C, C].map((piece) => {
    piece.nextTurn();
    return game.activation.mp;
  });
  expect(mp).toEqual([7, 7, 5, 7, 7, 7]);
});

test('E11: every activation brings 2 more MP and one reroll, whose result stands even when it fails', () => {
  const { game, R, B } = skirmish('R . B', { R: { ...ENRAGED, rightHand: 'autocannon' } });
  for (let round = 1; round <= 2; round++) {
    expect(game.activation.mp).toBe(7);
    R.fire('autocannon', B, wound('core', 1), { hit: [9, 2, 3] });
    expect(game.events('hitRolled').map(({ die, rerolled }) => [die, rerolled])).toEqual([
      [19, undefined],
      [2, 9],
      [3, undefined],
    ]);
    R.nextTurn();
  }
});

test('E11, A2, F10: the reroll is automatic, keeps the condition result, and may be a natural 20', () => {
  const { game, R, B } = skirmish('R . Bf', { R: ENRAGED });
  R.fire('rifle', B, { condition: 4, hit: 13 }, { ...wound('core', 1), hit: 20 });
  expect([game.event('hitRolled').total, game.event('penetrationRolled').pen]).toEqual([16, 2]);
});

test('E11, E5: one reroll serves both volleys of a Barrage', () => {
  const { game, R, B } = skirmish('R . B', { R: { ...ENRAGED, leftHand: 'pistol' } });
  R.barrage(['rifle', B], ['pistol', B], REROLLED, MISS);
  expect(game.events('rerollSpent')).toHaveLength(1);
});

test('E11, F11: in a melee that it began, its first failed attack die is rerolled', () => {
  const { game, R, B } = skirmish('R B', { R: { ...ENRAGED, chassis: 'light' } });
  R.melee(B, { hit: [10, 9, 11, 2] }, misses(2));
  expect(game.events('poolRolled')[0]?.dice).toMatchObject([
    { die: 10 },
    { die: 11, rerolled: 9, success: true },
    { die: 2 },
  ]);
});

test('E11: the extra MP lengthen neither a Boost nor a Charge', () => {
  const { game, R, B } = skirmish('R . . . . . . B', { R: ENRAGED });
  expect(() => R.charge(B, 'e e e e e e')).toThrow('tooFar');
  R.do('boost');
  expect(game.activation.mp).toBe(7 + 5);
});

test('E11: shield dice, a defending pool and a Lock On are never rerolled', () => {
  const { game, R, B } = skirmish('R B', { R: { ...ENRAGED, leftHand: 'shield' }, B: ENRAGED });
  R.lockOn(B, { lock: 1 });
  R.nextTurn();
  R.melee(B, { hit: [15, 15], shield: [1, 1] }, misses(2));
  expect([game.events('rerollSpent'), game.activation.reroll]).toEqual([[], true]);
});

test('E11: reactions are never rerolled, and do not use up the active mech’s reroll', () => {
  const { game, R, B, C, D } = skirmish('R . . B C D', {
    R: ENRAGED,
    C: { is: ['enraged', 'prepared'], pilot: { bond: 'B' } },
    D: { ...ENRAGED, watch: {} },
  });
  R.move('e');
  D.shootAt(0, { condition: 1 }, MISS);
  R.fire('rifle', B, wound('core', 1));
  C.backupFire('rifle', { condition: 1 }, MISS);
  expect(game.activation.reroll).toBe(true);
});

test('E11: unused MP and an unused reroll lapse when the activation ends', () => {
  const { game, R, B } = skirmish('R . B', { R: { ...ENRAGED, rightHand: 'autocannon' } });
  R.nextTurn();
  R.fire('autocannon', B, REROLLED, misses(2));
  expect([game.activation.mp, game.events('rerollSpent').length]).toEqual([7, 1]);
});

test('E11: a second loss adds no MP and no second reroll', () => {
  const { game, R, S, B, C, D } = skirmish('R S . B C D', { D: { rightHand: 'autocannon' } });
  R.fire('rifle', B, KILL);
  S.nextTurn();
  S.fire('rifle', C, KILL);
  D.nextTurn();
  D.fire('autocannon', R, REROLLED, misses(2));
  expect([game.activation.mp, game.events('rerollSpent').length]).toEqual([7, 1]);
});

test('E11: either team can be Enraged, when level in mechs or ahead', () => {
  const level = skirmish('R . B C');
  level.R.fire('rifle', level.B, KILL);
  level.C.nextTurn();
  level.C.fire('rifle', level.R, KILL);
  expect([level.S.now.enraged, level.C.now.enraged]).toEqual([true, true]);

  const { R, S, B } = skirmish('R . B', { order: 'B', C: { is: ['dead'] }, D: { is: ['dead'] } });
  B.fire('rifle', R, KILL);
  expect(S.now.enraged).toBe(true);
});

test('E11, G2: a meltdown from an enemy’s Heat enrages', () => {
  const { R, B, C } = skirmish('R . B', { R: { rightHand: 'flamer' }, B: { heat: 6 } });
  R.fire('flamer', B, wound('core', 1), MISS, { stress: 6 });
  expect(C.now.enraged).toBe(true);
});

test.each([
  ['R B H', { location: 1, damage: 2 }],
  ['R B s', {}],
])('E11, F13: a lethal Push in "%s" enrages', (layout, script) => {
  const { R, B, C } = skirmish(layout, { B: { left: { core: 2, legs: 0 } } });
  R.melee(B, { hit: 15 }, misses(3));
  R.grapple(0, { grapple: [20, 1] });
  R.do('push', script);
  expect([B.alive, C.now.enraged]).toEqual([false, true]);
});

test('E11, G2: a meltdown from a mech’s own Heat enrages nobody', () => {
  const { game, R, B } = skirmish('R . B', { R: { rightHand: 'cannon', heat: 6 } });
  R.fire('cannon', B, MISS, { stress: 6 });
  expect([R.alive, game.asked, game.activation.mp]).toEqual([false, 'activation S', 5]);
});

test('E11, H2, I4: walking to death in slag enrages nobody, but scores for the enemy', () => {
  const { game, R, S } = skirmish('R s', { R: { left: { core: 2, legs: 0 } } });
  R.move('e');
  expect([R.alive, S.now.enraged, game.state.score]).toEqual([false, false, [0, 3]]);
});

test.each([
  ['permanent', [7, 7]],
  ['nextActivation', [7, 5]],
  ['off', [5, 5]],
] as const)('E11, K: a saved game keeps the Enraged option "%s" that it began with', (enraged, expected) => {
  const { game, R, B, C } = skirmish('R . B', { options: { enraged } });
  game.reload();
  R.fire('rifle', B, KILL);
  for (const mp of expected) {
    C.nextTurn();
    expect(game.activation).toMatchObject({ mp, reroll: mp === 7 });
  }
});
