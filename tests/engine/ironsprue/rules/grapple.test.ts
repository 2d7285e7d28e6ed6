import { expect, test } from 'vitest';
import { optionsFor } from '../../../../src/engine/ironsprue/flow/options';
import { present } from '../../../../src/engine/core/inconsistency';
import { misses } from '../../../support/dice';
import { type Setup, skirmish } from '../../../support/skirmish';

const WON = { grapple: [20, 1] };
const HAZARDOUS = { options: { height: 'hazardous' } } as const;

/** R has won a Grapple, and nothing is left to spend. */
function held(layout: string, setup: Setup = {}) {
  const table = skirmish(layout, setup);
  table.R.melee(table.B, { hit: 15 }, misses(3));
  table.R.grapple(0, WON);
  return table;
}

test.each([
  [5, 'activation R'],
  [6, 'hold R'],
])('F13, A3: each side adds Piloting and a tenth of its Weight, and a tie is lost (a %i)', (die, asked) => {
  const { game, R, B } = skirmish('R B', { R: { chassis: 'heavy', pilot: { piloting: 1 } } });
  R.melee(B, { hit: 15 }, misses(2));
  R.grapple(0, { grapple: [die, 10] });
  expect([game.event('grappleRolled').totals, game.asked]).toEqual([[die + 1 + 7, 10 + 3], asked]);
});

test.each([
  [null, 2],
  ['shield', 1],
])('F13, F11: with %s in hand, a Grapple costs %i to parry', (leftHand, cost) => {
  const { game, R, B } = skirmish('R B', { B: { leftHand } });
  R.melee(B, { hit: [15, 1, 15, 15] }, leftHand ? { shield: [1, 1] } : {});
  R.grapple(0);
  expect(game.decision).toMatchObject({ kind: 'parry', cost });
});

test('F13: one Arm is enough, a Grapple comes once in an exchange, and it waits for the last strike', () => {
  const { game, R, B } = skirmish('R B', { R: { left: { rightArm: 0 } } });
  R.melee(B, { hit: [15, 15] }, misses(2));
  R.grapple(0, WON);
  expect(() => R.grapple(1)).toThrow('F13 grappledAlready');
  R.strike(1, 'core', { penetration: 5, damage: 1 });
  expect(game.asked).toBe('hold R');
});

test('F13: a parried Grapple is used up', () => {
  const { R, B } = skirmish('R B');
  R.melee(B, { hit: [15, 15, 15, 15] });
  R.grapple(0);
  B.parry([0, 1]);
  expect(() => R.grapple(1)).toThrow('F13 grappledAlready');
});

test('F13: two won Grapples cancel', () => {
  const { game, R, B } = skirmish('R B');
  R.melee(B, { hit: [15, 1, 15, 1] });
  R.grapple(0, WON);
  B.grapple(0, WON);
  expect([game.event('exchangeEnded').grapplesCancelled, game.asked]).toEqual([true, 'activation R']);
});

test('F13, F11: a won Grapple comes to nothing if the grappler dies first', () => {
  const { game, R, B } = skirmish('R B', { B: { rightHand: 'sword' } });
  R.melee(B, { hit: [15, 1, 15, 1] });
  R.grapple(0, WON);
  B.strike(0, 'core', { penetration: 5, damage: 20 });
  expect(game.asked).toBe('activation S');
});

test.each([
  ['R B . .', 'e e'],
  ['R / B', 'se se'],
  ['R4 B4 l2 f', 'e e'],
])('F13, H3: in "%s" a Push goes two hexes straight back, and does no harm', (layout, steps) => {
  const { game, R, B } = held(layout);
  const goal = B.hexAfter(steps);
  R.do('push');
  expect([B.now.hex, B.damage, B.now.prone, game.asked]).toEqual([goal, {}, false, 'activation R']);
});

test.each<[string, string, Setup]>([
  ['a mech', 'R B . C', {}],
  ['a high wall', 'R B . H', {}],
  ['higher ground', 'R1 B1 . .1', {}],
  ['the board’s edge', 'R B .', { origin: [29, 8] }],
])('F13: a Push stopped by %s does d6 to a rolled part, with no penetration roll', (_, layout, setup) => {
  const { game, R, B } = held(layout, setup);
  const stop = B.hexAfter('e');
  R.do('push', { location: 'head', damage: 6 });
  expect([B.now.hex, B.damage, B.now.prone]).toEqual([stop, { head: 5, core: 1 }, false]);
  expect(game.event('damageRolled').sides).toBe(6);
});

test('F13, H2: a Push burns the Legs in each hex of slag, as the enemy’s doing', () => {
  const { game, R, B } = held('R B s s');
  R.do('push');
  expect([B.damage, game.event('partDamaged').cause]).toEqual([{ legs: 4 }, { kind: 'slag', by: R.id }]);
});

test.each(['R B s s', 'R B s H'])('F13, A4: in "%s" a mech that dies in the first hex goes no further', (layout) => {
  const { game, R, B } = held(layout, { B: { left: { legs: 0, core: 1 } } });
  const grave = B.hexAfter('e');
  R.do('push');
  expect([B.now.hex, game.state.score]).toEqual([grave, [3, 0]]);
});

test('F13, E7: being pushed draws no Overwatch, and ends the pushed mech’s own', () => {
  const { game, R, B } = held('R B . . S', { S: { watch: {} }, B: { watch: {} } });
  R.do('push');
  expect([game.asked, B.now.overwatch]).toEqual(['activation R', null]);
});

test('F13, F9: a Throw goes to another free hex beside the grappler and no higher, for d6 and Prone', () => {
  const { game, R, B } = held('. H .1 / S R B / . f .');
  const throwTo = (steps: string) => R.give({ type: 'throw', hex: R.hexAfter(steps) }, { location: 'legs', damage: 3 });
  for (const steps of ['e', 'w', 'nw', 'ne', 'e e']) expect(() => throwTo(steps)).toThrow('F13 badThrow');
  expect(optionsFor(game, present(game.decision, 'decision'))).toHaveLength(3);
  throwTo('se');
  expect([B.now.hex, B.damage, B.now.prone]).toEqual([R.hexAfter('se'), { legs: 3 }, true]);
});

test('F13, A4: a mech killed by the slag it is thrown into rolls nothing more', () => {
  const { game, R, B } = held('s R B', { B: { left: { legs: 0, core: 1 } } });
  R.give({ type: 'throw', hex: R.hexAfter('w') });
  expect([B.alive, game.state.score]).toEqual([false, [3, 0]]);
});

test('F13: with nowhere to Throw, the Push is made unasked', () => {
  const { game, R, B } = skirmish('. H H / H R B / . H H');
  const goal = B.hexAfter('e e');
  R.melee(B, { hit: 15 }, misses(3));
  R.grapple(0, WON);
  expect([B.now.hex, game.asked]).toEqual([goal, 'activation R']);
});

test('F13, F9: the defender may Grapple too, and a thrown initiator needs the MP to stand', () => {
  const { game, R, B } = skirmish('R . . . . B');
  R.move('e e e e');
  R.melee(B, { hit: [1, 1, 15, 1] });
  B.grapple(0, WON);
  B.give({ type: 'throw', hex: B.hexAfter('e') }, { location: 'core', damage: 1 });
  expect([R.now.prone, game.asked]).toEqual([true, 'activation S']);
});

test('K, H3: with hazardous height, a mech pushed two levels down hurts its Legs and falls Prone', () => {
  const { R, B } = held('R2 B2 . .', HAZARDOUS);
  R.do('push', { damage: 4 });
  expect([B.damage, B.now.prone]).toEqual([{ legs: 4 }, true]);
});

test('K, H3: with hazardous height two drops of one level are harmless', () => {
  const { R, B } = held('R2 B2 .1 .', HAZARDOUS);
  R.do('push');
  expect([B.damage, B.now.prone]).toEqual([{}, false]);
});

test('K, F13: a Throw off a hazardous height does both kinds of damage', () => {
  const { R, B } = held('. R2 B2', HAZARDOUS);
  R.give({ type: 'throw', hex: R.hexAfter('w') }, { damage: [4, 1], location: 'back' });
  expect(B.damage).toEqual({ legs: 4, back: 1 });
});
