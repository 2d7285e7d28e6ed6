import { expect, test } from 'vitest';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import { skirmish } from '../../../support/skirmish';

const BONUS = { condition: 1 };
const WATCHED = { C: { watch: {} } };

test('E9: a Charge moves on its own budget of Speed, gains 1 Heat and fights, with ordinary MP before and after', () => {
  const { game, R, B } = skirmish('R . . . . . . . B');
  R.move('e');
  expect(() => R.charge(B, 'e e e e e e')).toThrow('tooFar');
  R.move('e');
  R.charge(B, 'e e e e e', misses(4));
  expect([game.events('poolRolled').length, R.now.heat, game.activation.actionsLeft]).toEqual([2, 1, 0]);
  R.move('w w');
  expect(game.activation.mp).toBe(1);
});

test('E9, E8: it must cover a hex, and end beside an enemy within one level', () => {
  const { R, S, B, C } = skirmish('B R . . C2 / . . S');
  expect(() => R.charge(B, '')).toThrow('emptyRoute');
  expect(() => R.charge(S, 'e')).toThrow('E9 notAnEnemy');
  expect(() => R.charge(C, 'e')).toThrow('E9 notAdjacent');
  expect(() => R.charge(C, 'e e')).toThrow('E9 tooHigh');
});

test('E9, E7: a Charge draws Overwatch, and goes on to its exchange', () => {
  const { game, R, B, C } = skirmish('R . . B C', WATCHED);
  R.charge(B, 'e e');
  C.shootAt(1, BONUS, MISS, misses(4));
  expect(game.events('poolRolled')).toHaveLength(2);
});

test('E9, E1: a Charge cut short pays its Heat, has no exchange, and draws no Backup Fire', () => {
  const { game, R, B, C } = skirmish('R . . . . B C D', { ...WATCHED, D: { is: ['prepared'], pilot: { bond: 'B' } } });
  const stop = R.hexAfter('e e');
  R.charge(B, 'e e e e');
  C.shootAt(1, BONUS, wound('legs', 10));
  expect([R.now.hex, R.now.heat, game.events('exchangeBegan')]).toEqual([stop, 1, []]);
  expect([game.asked, game.activation.mp]).toEqual(['activation R', 2]);
});

test('E9, E1: Speed lost mid-Charge comes off its budget though the ordinary MP are gone', () => {
  const { game, R, B, C } = skirmish('R . . . . . . . B C', WATCHED);
  R.move('e e e e e');
  C.do('pass');
  R.charge(B, 'e e');
  C.shootAt(0, BONUS, wound('legs', 10), misses(4));
  expect(game.events('stepped').map(({ left }) => left)).toEqual([1, 0]);
});

test('E9, A4: a mech killed on its last step neither fights nor gains Heat', () => {
  const { game, R, B, C } = skirmish('R . B C', WATCHED);
  R.charge(B, 'e');
  C.shootAt(1, BONUS, KILL);
  expect([R.now.heat, game.asked]).toEqual([0, 'activation S']);
});

test('E9, G2: there is no exchange with a target that melted down firing at the Charge', () => {
  const { game, R, B } = skirmish('R . . B', { B: { watch: {}, rightHand: 'cannon', heat: 6 } });
  R.charge(B, 'e e');
  B.shootAt(0, BONUS, MISS, { stress: 5 });
  expect([B.alive, R.now.heat, game.asked]).toEqual([false, 1, 'activation R']);
});

test('E9, G2, A4: Stress for the Charge’s Heat waits until the exchange is over', () => {
  const { R, B } = skirmish('R . B', { R: { heat: 6 } });
  R.charge(B, 'e', { hit: 15 }, misses(3));
  expect(R.now.heat).toBe(7);
  R.strike(0, 'core', { penetration: 5, damage: 1, stress: 1 });
  expect(R.now).toMatchObject({ heat: 6, slowed: true });
});
