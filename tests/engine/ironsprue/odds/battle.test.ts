import { expect, test } from 'vitest';
import { diceSum } from '../../../../src/engine/core/dice';
import { bombard } from '../../../../src/engine/ironsprue/battle/bombardment';
import { mechOf } from '../../../../src/engine/ironsprue/model/lookup';
import { bombardmentOdds } from '../../../../src/engine/ironsprue/odds/bombardment';
import { exactOdds } from '../../../../src/engine/ironsprue/odds/exact';
import { blankOdds, type MechOdds } from '../../../../src/engine/ironsprue/odds/figures';
import { playOn } from '../../../../src/engine/ironsprue/scene';
import { planAttack } from '../../../../src/engine/ironsprue/shot/plan';
import { battle, type BattleLayout } from '../../../support/battle';
import { everyWay } from '../../../support/everyWay';
import { enumeratedOdds, tallyHarm } from './enumerate';

const near = (odds: MechOdds[]) =>
  JSON.parse(JSON.stringify(odds), (_, value) => (typeof value === 'number' ? expect.closeTo(value, 9) : value));

const PLATING = { when: { kind: 'always' }, effect: { kind: 'armor', amount: 2 }, radius: 2 } as const;

test.each<[string, string, string, BattleLayout]>([
  [
    'a worn mech',
    '3d6',
    'R . . . l B',
    { B: { left: { core: 9, head: 0, legs: 4 }, criticals: ['back'], is: ['braced'] } },
  ],
  [
    'two that shield each other',
    '1d2+2',
    'R . . . B C',
    { B: { support: PLATING, left: { core: 2, back: 1 } }, C: { left: { core: 3 } } },
  ],
  ['a friend and its caller', '1d2+2', 'R . B', { R: { left: { core: 4 } }, B: { criticals: ['head'] } }],
])('L7: the odds of a Bombardment on %s, for %s, are those of the real resolver', (_, damage, layout, setup) => {
  const { game, R, B } = battle(layout, { ...setup, tune: (pack) => (pack.numbers.battle.bombardDamage = damage) });
  const { mechs, margin } = bombardmentOdds(game, R.now, B.now.hex);
  const counted = mechs.map(({ mech }) => blankOdds(mech));
  const ways = everyWay((dice) => {
    const play = playOn({ pack: game.pack, state: game.state }, dice);
    bombard(play, mechOf(play.state, R.id), B.now.hex);
    return play;
  }, B.now.spec.hitTable);
  for (const [{ state, events }, chance] of ways) {
    const results = events.flatMap((event) => (event.type === 'penetrationRolled' ? event.result : []));
    counted.forEach((odds, at) => tallyHarm(odds, game.state, state, results[at] === 'critical', chance));
  }
  expect([mechs, margin]).toEqual([near(counted), null]);
});

test.each<[string, string, number, BattleLayout]>([
  ['Boosted Servos', 'R . . B', 2, { B: { has: { boostedServos: true } } }],
  ['Smart Ammo', 'R . l B', 1, { R: { has: { smartAmmo: ['rightHand'], accuracyBonus: ['fire'] } } }],
])('L8: the odds of a volley with %s are those of the real resolver', (_, layout, shots, setup) => {
  const { game, R, B } = battle(layout, setup);
  const attack = planAttack(game, R.now, 'fire', [{ ...R.gun('rifle'), target: B.id }]);
  Object.assign(attack.volleys[0]!, { shots, pen: 4, damage: diceSum('1d2') });
  expect(exactOdds(game, attack)!.mechs).toEqual(near(enumeratedOdds(game, attack).mechs));
});
