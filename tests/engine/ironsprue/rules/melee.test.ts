import { expect, test } from 'vitest';
import { optionsFor } from '../../../../src/engine/ironsprue/flow/options';
import { suggestedShare } from '../../../../src/engine/ironsprue/melee/pool';
import { present } from '../../../../src/engine/core/inconsistency';
import { misses } from '../../../support/dice';
import type { Game } from '../../../support/game';
import { type MechSetup, skirmish } from '../../../support/skirmish';

// A medium mech rolls two dice with a sword, with an axe, or with Bash.
const SWORD = { rightHand: 'sword' };
const AXE = { rightHand: 'axe' };
const SWORDS = { R: SWORD, B: SWORD };
const cut = (damage: number) => ({ penetration: 5, damage });
const pools = (game: Game) => game.events('poolRolled').map(({ dice }) => dice.map(({ source }) => source));

test('E8: Melee reaches only a neighbouring enemy within one level', () => {
  const { game, R, S, B, C, D } = skirmish('B4 R2 C1 . D / . S');
  expect(() => R.melee(S)).toThrow('E8 notAnEnemy');
  expect(() => R.melee(D)).toThrow('E8 notAdjacent');
  expect(() => R.melee(B)).toThrow('E8 tooHigh');
  R.melee(C, misses(4));
  expect([game.activation.actionsLeft, R.now.heat]).toEqual([0, 0]);
  const drop = skirmish('R2 B');
  expect(() => drop.R.melee(drop.B)).toThrow('E8 tooHigh');
});

test.each<[string, MechSetup, number]>([
  ['a heavy rolls only its weapon’s dice', { ...SWORD, chassis: 'heavy' }, 1],
  ['a medium adds 1 die', SWORD, 2],
  ['a light adds 2 dice', { ...SWORD, chassis: 'light' }, 3],
  ['Piloting 1 adds no die', { ...SWORD, pilot: { piloting: 1 } }, 2],
  ['Piloting 2 adds a die', { ...SWORD, pilot: { piloting: 2 } }, 3],
  ['Piloting 3 adds only one', { ...SWORD, pilot: { piloting: 3 } }, 3],
  ['the weapon’s own Arm adds its Handling', { ...SWORD, rightArm: 'deft' }, 4],
  ['the other Arm’s Handling adds nothing', { ...SWORD, leftArm: 'deft' }, 2],
  ['a two-handed weapon takes the better Handling', { rightHand: 'maul', leftArm: 'deft' }, 5],
  ['a two-handed weapon takes one Handling only', { rightHand: 'maul', leftArm: 'deft', rightArm: 'deft' }, 5],
  ['a lost Arm adds no Handling', { rightHand: 'maul', leftArm: 'deft', left: { leftArm: 0 } }, 3],
  ['Bash has 1 die and no Handling', { rightArm: 'deft' }, 2],
])('F11, C3, A3: %s', (_, setup, dice) => {
  const { game, R, B } = skirmish('R B', { R: setup });
  R.melee(B, misses(dice + 2));
  expect(pools(game).map((pool) => pool.length)).toEqual([dice, 2]);
});

test('F11: each side with two weapons shares out its bonus dice before any die is rolled', () => {
  const both = { ...SWORD, leftHand: 'axe' };
  const { game, R, B } = skirmish('R B', { R: { ...both, chassis: 'light' }, B: both });
  R.melee(B);
  expect(optionsFor(game, present(game.decision, 'decision'))).toHaveLength(3);
  for (const leftHand of [0, 2])
    expect(() => R.give({ type: 'shareDice', rightHand: 1, leftHand })).toThrow('F11 wrongShare');
  R.give({ type: 'shareDice', rightHand: 0, leftHand: 2 });
  B.give({ type: 'shareDice', rightHand: 1, leftHand: 0 }, misses(7));
  expect(pools(game)).toEqual([
    ['rightHand', 'leftHand', 'leftHand', 'leftHand'],
    ['rightHand', 'rightHand', 'leftHand'],
  ]);
});

test.each([
  ['axe', 'sword', 2],
  ['sword', 'axe', 0],
  ['sword', 'sword', 1],
])('F11: with %s and %s, the suggested share gives the right hand %i of 2', (rightHand, leftHand, right) => {
  const { game, R, B } = skirmish('R B', { R: { chassis: 'light', rightHand, leftHand } });
  expect(suggestedShare(game, R.now, B.now)).toEqual({ rightHand: right, leftHand: 2 - right });
});

test('F11, D1: an attack die adds Piloting, Head and weapon Accuracy, but no Gunnery, and must reach Evasion', () => {
  const { game, R, B } = skirmish('R B', {
    R: { ...AXE, head: 'scope', pilot: { piloting: 1, gunnery: 3 } },
    B: { chassis: 'heavy' },
  });
  R.melee(B, { hit: [2, 3, 10] });
  expect(game.events('poolRolled').map(({ dice }) => dice.map(({ total, success }) => [total, success]))).toEqual([
    [
      [6, false],
      [7, true],
    ],
    [[10, false]],
  ]);
});

test('F11, A2, F8, F9: conditions are rolled once for each weapon; Prone, Bond, Jam and a lost Head count', () => {
  const { game, R, B } = skirmish('S R B', {
    R: { ...SWORD, leftHand: 'axe', chassis: 'heavy', criticals: ['leftArm'], pilot: { bond: 'S' } },
    B: { is: ['prone'], left: { head: 0 } },
  });
  R.melee(B, { condition: [2, 3, 4, 5], hit: [2, 2, 11, 10] });
  expect(game.events('poolRolled').map(({ dice }) => dice.map(({ total }) => total))).toEqual([
    [5, 7],
    [6, 5],
  ]);
});

test('F11: Locks, height, foliage and adjacency do not touch melee', () => {
  const { game, R, B } = skirmish('R1 Bf', { B: { is: ['locked'] } });
  R.melee(B, misses(4));
  expect(game.events('poolRolled').flatMap(({ weapons }) => weapons.flatMap(({ conditions }) => conditions))).toEqual(
    [],
  );
});

test('F10, F11: a natural 1 fails, and a natural 20 succeeds and strikes with 1 more Pen', () => {
  const { game, R, B } = skirmish('R B', {
    R: { ...AXE, chassis: 'heavy', left: { head: 0 } },
    B: { ...AXE, head: 'scope', legs: 'nimble', chassis: 'light', pilot: { piloting: 3 } },
  });
  R.melee(B, { condition: 6, hit: 20 }, misses(4));
  expect(game.events('poolRolled').map(({ dice }) => dice[0])).toMatchObject([
    { total: 15, success: true },
    { total: 7, success: false },
  ]);
  R.strike(0, 'core', cut(1));
  expect(game.event('penetrationRolled').pen).toBe(1 + 2 + 1);
});

test.each([
  [0, 0, 'R'],
  [1, 0, 'R'],
  [0, 1, 'B'],
])('F11: with Piloting %i against %i, %s spends first', (mine, theirs, first) => {
  const { game, R, B } = skirmish('R B', { R: { pilot: { piloting: mine } }, B: { pilot: { piloting: theirs } } });
  R.melee(B, { hit: [15, 1, 15, 1] });
  expect(game.asked).toBe(`strike ${first}`);
});

test('F11: sides strike in turn, one with no success is skipped, and none may hold back', () => {
  const { game, R, B } = skirmish('R B', { R: { ...SWORD, rightArm: 'deft' }, B: SWORD });
  R.melee(B, { hit: [15, 1, 15, 15, 15, 1] });
  expect(() => R.do('pass')).toThrow('wrongMoment');
  expect(() => R.strike(1, 'head')).toThrow('F11 noSuchDie');
  R.strike(0, 'head');
  B.do('pass', cut(1));
  B.strike(0, 'legs');
  R.do('pass', cut(2));
  expect(() => R.strike(0, 'head')).toThrow('F11 noSuchDie');
  R.strike(2, 'core', cut(3));
  R.strike(3, 'back', cut(4));
  expect([R.damage, B.damage, game.asked]).toEqual([{ legs: 2 }, { head: 1, core: 3, back: 4 }, 'activation R']);
});

test('F11: a parry spends exactly the weapon’s Parry cost in successes, and cancels the strike', () => {
  const { game, R, B } = skirmish('R B', { R: AXE, B: { ...SWORD, rightArm: 'deft' } });
  R.melee(B, { hit: [15, 1, 15, 15, 1, 15] });
  R.strike(0, 'core');
  for (const dice of [[0], [0, 0], [0, 2], [0, 1, 3], [0, 1, 2]]) expect(() => B.parry(dice)).toThrow('F11 wrongParry');
  B.parry([0, 3]);
  expect(() => B.strike(0, 'core')).toThrow('noSuchDie');
  B.strike(1, 'core', cut(1));
  expect([B.damage, game.asked]).toEqual([{}, 'activation R']);
});

test('F11: a side that cannot pay for a parry is not asked', () => {
  const { game, R, B } = skirmish('R B', { R: AXE });
  R.melee(B, { hit: [15, 1, 15, 1] });
  R.strike(0, 'core', cut(4));
  expect([B.damage, game.asked]).toEqual([{ core: 4 }, 'strike B']);
});

test('F11: Bash is Pen 0 and 1d3, and costs 1 to parry', () => {
  const { game, R, B } = skirmish('R B', { R: { ...SWORD, left: { rightArm: 0 } } });
  R.melee(B, { hit: [10, 9, 10, 1] });
  R.strike(0, 'core');
  expect(game.decision).toMatchObject({ kind: 'parry', cost: 1 });
  B.do('pass', cut(3));
  expect([game.event('penetrationRolled').pen, game.event('damageRolled').sides]).toEqual([0, 3]);
});

test.each([
  ['heavy', 'medium', 3, 4],
  ['medium', 'light', 3, 6],
  ['medium', 'medium', 2, 5],
  ['medium', 'heavy', 2, 4],
])('F11: a %s with a Heavy Pen 2 weapon strikes a %s at Pen %i', (mine, theirs, pen, dice) => {
  const { game, R, B } = skirmish('R B', { R: { chassis: mine, rightHand: 'maul' }, B: { chassis: theirs } });
  R.melee(B, { hit: 15 }, misses(dice - 1));
  R.strike(0, 'core', cut(1));
  expect(game.event('penetrationRolled').pen).toBe(pen);
});

test('F11, F5, F6, E3: a strike meets Armor and Brace, overflows into the Core, and may not name a lost part', () => {
  const { R, B } = skirmish('R B', { R: SWORD, B: { is: ['braced'] } });
  R.melee(B, { hit: [15, 15] }, misses(2));
  R.strike(0, 'head', { penetration: 3, damage: 15 });
  expect(B.damage).toEqual({ head: 5, core: 2 });
  expect(() => R.strike(1, 'head')).toThrow('F11 partGone');
});

test('F11: a shield adds two dice at d20 + Piloting against 8, free of conditions, that only defend', () => {
  const { game, R, B } = skirmish('R B', {
    R: { is: ['prone'] },
    B: { rightHand: 'shield', leftHand: 'tower', pilot: { piloting: 1 } },
  });
  R.melee(B, misses(4), { condition: 6, shield: [6, 7] });
  expect(game.event('poolRolled').dice.slice(2)).toMatchObject([
    { total: 7, success: false },
    { total: 8, success: true },
  ]);
  expect(game.asked).toBe('activation R');
});

test.each([
  ['maul', 2],
  ['axe', 1],
  ['sword', 1],
])('F11: against one shield or two, a %s costs %i to parry', (rightHand, cost) => {
  for (const other of [null, 'tower']) {
    const { game, R, B } = skirmish('R B', { R: { rightHand }, B: { rightHand: other, leftHand: 'shield' } });
    R.melee(B, { hit: 15, shield: [8, 8] }, misses(rightHand === 'maul' ? 4 : 3));
    R.strike(0, 'core');
    expect(game.decision).toMatchObject({ kind: 'parry', cost });
  }
});

test('F11: the parry offered spends shield dice first and a natural 20 last', () => {
  const { game, R, B } = skirmish('R B', { R: { rightHand: 'maul' }, B: { leftHand: 'shield' } });
  R.melee(B, { hit: [15, 1, 1, 20, 15], shield: [1, 8] });
  R.strike(0, 'core');
  expect(optionsFor(game, present(game.decision, 'decision'))).toEqual([
    { type: 'parry', dice: [3, 1] },
    { type: 'pass' },
  ]);
  B.do('pass', cut(1));
  expect(() => B.strike(3, 'core')).toThrow('F11 noSuchDie');
  expect(optionsFor(game, present(game.decision, 'decision'))).toHaveLength(14);
});

test('F11, F7: a weapon arm lost mid-melee takes its unspent dice with it', () => {
  const { game, R, B } = skirmish('R B', SWORDS);
  R.melee(B, { hit: [15, 1, 15, 15] });
  R.strike(0, 'rightArm');
  B.do('pass', cut(8));
  expect([game.event('diceLost').dice, game.asked]).toEqual([[0, 1], 'activation R']);
});

test('F11, F7: a shield arm lost mid-melee takes its dice and its discount', () => {
  const { game, R, B } = skirmish('R B', { R: AXE, B: { ...SWORD, leftHand: 'shield', rightArm: 'deft' } });
  R.melee(B, { hit: [15, 15, 15, 15, 15, 1], shield: [8, 8] });
  R.strike(0, 'leftArm');
  B.do('pass', cut(8));
  expect(game.event('diceLost').dice).toEqual([4, 5]);
  B.strike(0, 'core');
  R.do('pass', cut(1));
  R.strike(1, 'core');
  expect(game.decision).toMatchObject({ kind: 'parry', cost: 2 });
});

test('F11, F7: a two-handed weapon that loses an Arm keeps its successes, and strikes with 1 less Pen', () => {
  const { game, R, B } = skirmish('R B', { R: AXE, B: { rightHand: 'maul' } });
  R.melee(B, { hit: [15, 1, 10, 1, 1] });
  R.strike(0, 'rightArm', cut(8));
  B.strike(0, 'core', cut(1));
  expect(game.event('penetrationRolled').pen).toBe(1);
});

test('F11, A4: a death ends the exchange, and the initiator’s death its activation', () => {
  const { game, R, B } = skirmish('R B', { R: SWORD, B: { ...AXE, pilot: { piloting: 1 } } });
  R.melee(B, { hit: [15, 1, 15, 15] });
  B.strike(0, 'core', cut(20));
  expect([R.alive, game.asked]).toEqual([false, 'activation S']);
});

test('F11: defending costs neither activation nor Reaction, and each action rolls new pools', () => {
  const { game, R, B } = skirmish('R B', { order: 'RB' });
  R.melee(B, misses(4));
  R.do('endActivation');
  expect([game.activation.actionsLeft, B.now.reaction]).toEqual([2, true]);
  B.melee(R, misses(4));
  expect(pools(game)).toEqual([
    ['bash', 'bash'],
    ['bash', 'bash'],
  ]);
});
