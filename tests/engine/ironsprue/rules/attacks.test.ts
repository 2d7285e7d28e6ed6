import { expect, test } from 'vitest';
import type { EventOf, GameEvent } from '../../../../src/engine/ironsprue/model/events';
import { attackHeat, planAttack } from '../../../../src/engine/ironsprue/shot/plan';
import { netDice } from '../../../../src/engine/ironsprue/shot/rolls';
import { gunOf, loadsLeft, profileOf } from '../../../../src/engine/ironsprue/shot/weapons';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import type { Game } from '../../../support/game';
import { skirmish } from '../../../support/skirmish';

const TWO_GUNS = { R: { leftHand: 'autocannon', loads: { leftHand: 'autocannon-ap' } } };
const AIMED = { condition: 1 };

test('E5, G1: a Barrage fires two weapons, at two targets if wished, for their Heat and 1 more', () => {
  const { game, R, B, C } = skirmish('R . B C', TWO_GUNS);
  const orders = [
    { ...R.gun('rifle'), target: B.id },
    { ...R.gun('autocannon'), target: C.id },
  ];
  expect(attackHeat(planAttack(game, R.now, 'barrage', orders))).toBe(4);
  R.barrage(['rifle', B], ['autocannon', C], wound('head', 1), wound('legs', 2), misses(2));
  expect([B.damage, C.damage, R.now.heat, game.activation.actionsLeft]).toEqual([{ head: 1 }, { legs: 2 }, 4, 0]);
});

test('E5: the weapons must differ, and both volleys must be legal', () => {
  const { R, B, C } = skirmish('R . B', TWO_GUNS);
  expect(() => R.barrage(['autocannon', B], ['autocannon:load', B])).toThrow('E5 sameWeapon');
  expect(() => R.barrage(['rifle', B], ['autocannon', C])).toThrow('F1 outOfRange');
  expect(() => R.barrage(['rifle', C], ['autocannon', B])).toThrow('F1 outOfRange');
});

test('E5: after a kill by the first volley, the second costs neither Heat nor ammunition', () => {
  const { R, B } = skirmish('R . B', TWO_GUNS);
  R.barrage(['rifle', B], ['autocannon:load', B], KILL);
  expect([R.now.heat, R.now.loadUses.leftHand]).toEqual([2, 0]);
});

const SECOND_GUN = { leftHand: 'pistol' };
const HAZE = { when: { kind: 'always' }, effect: { kind: 'defenceDice', amount: 1 }, radius: 2 } as const;
const all = <T extends GameEvent['type']>(game: Game, type: T) =>
  game.record.at(-1)!.events.filter((event): event is EventOf<T> => event.type === type);
const netDiceOfEach = (game: Game) => all(game, 'volleyBegan').map(({ conditions }) => netDice(conditions));

test('E5, C6: the second volley is free of a support effect whose Back the first destroyed', () => {
  const { game, R, B, C } = skirmish('R . B C', { R: SECOND_GUN, B: { support: HAZE } });
  R.barrage(['rifle', B], ['pistol', C], { condition: 1 }, wound('back', 6), MISS);
  expect(netDiceOfEach(game)).toEqual([-1, 0]);
});

test('E5, F3: the second volley is free of an adjacent enemy only if the first killed it', () => {
  for (const [first, dice] of [
    [[KILL], [-1, 0]],
    [
      [MISS, { condition: 1 }],
      [-1, -1],
    ],
  ] as const) {
    const { game, R, B, C } = skirmish('B R . C', { R: SECOND_GUN });
    R.barrage(['rifle', B], ['pistol', C], { condition: 1 }, ...first, MISS);
    expect(netDiceOfEach(game)).toEqual(dice);
  }
});

test('E5, D3: a part that the first volley broke counts for both sides’ Abilities in the second', () => {
  const { game, R, B } = skirmish('R . B', {
    R: { ...SECOND_GUN, ability: { when: { kind: 'foeMaimed' }, effect: { kind: 'pen', amount: 1 } } },
    B: { ability: { when: { kind: 'maimed', parts: 1 }, effect: { kind: 'armor', amount: 2 } } },
  });
  R.barrage(['rifle', B], ['pistol', B], wound('head', 5), wound('core', 2));
  expect(all(game, 'penetrationRolled')).toMatchObject([
    { pen: 1, armor: 3 },
    { pen: 2, armor: 7 },
  ]);
});

test('E5, G1: the Heat of the Barrage and its first volley counts for the second, in the preview too', () => {
  const ability = { when: { kind: 'hot', heat: 2 }, effect: { kind: 'pen', amount: 2 } } as const;
  const { game, R, B } = skirmish('R . B', { R: { ...SECOND_GUN, ability } });
  const orders = ['rifle', 'pistol'].map((weapon) => ({ ...R.gun(weapon), target: B.id }));
  expect(planAttack(game, R.now, 'barrage', orders).volleys.map(({ pen }) => pen)).toEqual([1, 3]);
  R.barrage(['rifle', B], ['pistol', B], wound('core', 2), wound('core', 2));
  expect(all(game, 'penetrationRolled').map(({ pen }) => pen)).toEqual([1, 3]);
});

test('E5, E2: an Evade serves both volleys, and a Guard does not take up its second shield', () => {
  const evading = skirmish('R . B', { R: SECOND_GUN, B: { is: ['prepared'] } });
  evading.R.barrage(['rifle', evading.B], ['pistol', evading.B]);
  evading.B.evade({ condition: [1, 1] }, misses(2));
  expect(netDiceOfEach(evading.game)).toEqual([-1, -1]);

  const { R, B } = skirmish('R . B', {
    R: SECOND_GUN,
    B: { rightHand: 'tower', leftHand: 'shield', is: ['prepared'] },
  });
  R.barrage(['rifle', B], ['pistol', B]);
  B.guard(B, { hit: 19, penetration: 6, damage: 8 }, wound('legs', 2));
  expect(B.damage).toEqual({ rightArm: 8, legs: 2 });
});

test('E5, E6: a Barrage cannot be aimed by slipping a part into a volley', () => {
  const { R, B } = skirmish('R . B', TWO_GUNS);
  const aimed = { ...R.gun('rifle'), target: B.id, part: 'head' };
  R.give({ type: 'barrage', volleys: [aimed, { ...R.gun('autocannon'), target: B.id }] }, wound('legs', 2), misses(3));
  expect(B.damage).toEqual({ legs: 2 });
});

test('E6, F3, F12: an Aimed Shot sends the whole volley at one part, with a penalty die, paying once', () => {
  const { game, R, B } = skirmish('R . B', TWO_GUNS);
  R.aim('autocannon:load', B, 'legs', { condition: 2, hit: [12, 11, 12], penetration: [1, 1], damage: [3, 4] });
  expect([game.conditions, B.damage]).toEqual([{ aimedShot: -1 }, { legs: 7 }]);
  expect([R.now.heat, R.now.loadUses.leftHand, game.activation.actionsLeft]).toEqual([2, 1, 0]);
});

test('E6, F4: once the chosen part is gone, the rest of the volley strikes the Core', () => {
  const { R, B } = skirmish('R . B', TWO_GUNS);
  R.aim('autocannon', B, 'head', AIMED, { hit: [19, 19, 1], penetration: [2, 2], damage: [5, 6] });
  expect(B.damage).toEqual({ head: 5, core: 3 });
});

test('E6, H5: neither a lost part nor Legs behind a low wall may be chosen', () => {
  const { R, B } = skirmish('R . l B', { B: { left: { back: 0 } } });
  expect(() => R.aim('rifle', B, 'back')).toThrow('E6 partGone');
  expect(() => R.aim('rifle', B, 'legs')).toThrow('E6 legsHidden');
});

test('F12, C3: a load replaces the values that it lists and no others, and Standard rounds stay open', () => {
  const { game, R, B } = skirmish('R . B', { R: { loads: { rightHand: 'rifle-ap' } } });
  const printed = { accuracy: 0, pen: 1, damage: '1d20', shots: 1, range: 6, heat: 1, onHitHeat: 0 };
  expect(profileOf(gunOf(R.now, 'rightHand'), 'load')).toEqual({ ...printed, pen: 3 });
  const pens = ['rifle:load', 'rifle', 'rifle:load', 'rifle:load'].map((weapon) => {
    R.nextTurn();
    R.fire(weapon, B, wound('core', 1));
    return game.event('penetrationRolled').pen;
  });
  expect(pens).toEqual([3, 1, 3, 3]);
  expect(loadsLeft(R.now, gunOf(R.now, 'rightHand'))).toBeNull();
});

test('F12, C3: a load’s own Range, Shots, Accuracy, Damage and Heat are those fired with', () => {
  const { R, B, C } = skirmish('R . . B C', { R: { loads: { rightHand: 'rifle-he' } } });
  expect(() => R.fire('rifle:load', C)).toThrow('F1 outOfRange');
  R.fire('rifle:load', B, { hit: [9, 8], location: 'core', penetration: 4, damage: [6, 5] });
  expect([B.damage, B.now.heat, R.now.heat]).toEqual([{ core: 11 }, 1, 2]);
});

test('F12: a load Limited to 2 may be declared twice in a game and not a third time', () => {
  const { R, B } = skirmish('R . B', TWO_GUNS);
  for (const left of [1, 0]) {
    R.fire('autocannon:load', B, misses(3));
    expect(loadsLeft(R.now, gunOf(R.now, 'leftHand'))).toBe(left);
    R.nextTurn();
  }
  expect(() => R.fire('autocannon:load', B)).toThrow('F12 loadSpent');
});

test('F12: only a load that is carried, or an Energy weapon’s Overdrive, may be declared', () => {
  const { R, B } = skirmish('R . B', { R: { leftHand: 'laser' } });
  for (const weapon of ['rifle:load', 'rifle:overdrive', 'laser:load'])
    expect(() => R.fire(weapon, B)).toThrow('F12 noSuchAmmo');
});

test('F12, G2: Overdrive trades Heat for its own profile, and a full reactor does not forbid it', () => {
  const { game, R, B } = skirmish('R . . . . . . . . . . . B', { R: { rightHand: 'laser', heat: 6 } });
  expect(() => R.fire('laser', B)).toThrow('F1 outOfRange');
  R.fire('laser:overdrive', B, wound('core', 1), { stress: 1 });
  expect([game.event('penetrationRolled').pen, game.event('stressRolled').excess]).toEqual([3, 3]);
});

test('C6: a Back weapon fires beside two full hands', () => {
  const { R, B } = skirmish('R . B', { R: { rightHand: 'longrifle', back: 'cradle' } });
  R.barrage(['longrifle', B], ['mortar', B], MISS, wound('core', 2));
  expect(B.damage).toEqual({ core: 2 });
});
