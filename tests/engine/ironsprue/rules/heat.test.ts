import { endsOverCap } from '../../../../src/engine/ironsprue/flow/activation';
import { expect, test } from 'vitest';
import { armorOf } from '../../../../src/engine/ironsprue/mech/abilities';
import { stressOdds } from '../../../../src/engine/ironsprue/mech/heat';
import { LOCATIONS } from '../../../../src/engine/ironsprue/pack/build';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import { NUMBERS } from '../../../support/numbers';
import { skirmish } from '../../../support/skirmish';

const AT_CAP = { heat: 6 };
const FLAMER = { rightHand: 'flamer' };
const SINGE = wound('core', 1);

test('G1: a volley pays its Heat once, and Heat stays from round to round', () => {
  const { R, B } = skirmish('R . B', { R: { rightHand: 'autocannon' } });
  R.fire('autocannon', B, misses(3));
  R.nextTurn();
  expect(R.now.heat).toBe(2);
});

test('K, G1: a pack may shed Heat each round, down to 0', () => {
  const { R, B } = skirmish('R . B', { R: { heat: 5 }, B: { heat: 1 }, options: { heatShed: 2 } });
  B.nextTurn();
  expect(R.now.heat).toBe(5);
  R.nextTurn();
  expect([R.now.heat, B.now.heat]).toEqual([3, 0]);
});

test('G2: Heat exactly at the Reactor Cap is safe', () => {
  const { game, R, B } = skirmish('R . B', { R: { heat: 5 } });
  R.fire('rifle', B, MISS);
  expect([R.now.heat, game.events('stressRolled')]).toEqual([6, []]);
});

test.each([
  [3, 'slowed'],
  [4, 'exposed'],
  [6, 'exposed'],
])('G2: one over the Cap, a %i leaves the mech %s and back at the Cap', (stress, result) => {
  const { game, R, B } = skirmish('R . B', { R: AT_CAP });
  R.fire('rifle', B, MISS, { stress });
  expect([game.event('stressRolled').result, R.now.heat]).toEqual([result, 6]);
});

test('G2: the odds of each result follow the table', () => {
  expect(stressOdds(0, NUMBERS)).toBeNull();
  expect(stressOdds(2, NUMBERS)).toEqual({ slowed: 2 / 6, exposed: 3 / 6, meltdown: 1 / 6 });
});

test('G2, I4: a total of 8 from its own Heat melts a mech down, scores for the enemy and ends the activation', () => {
  const { game, R, B } = skirmish('R . B', { R: { ...AT_CAP, rightHand: 'autocannon' } });
  R.fire('autocannon', B, misses(3), { stress: 6 });
  expect(game.event('mechDestroyed')).toMatchObject({
    mech: R.id,
    cause: { kind: 'meltdown', by: null },
    score: [0, 3],
  });
  expect(game.asked).toBe('activation S');
});

test('G2, E5: a Barrage rolls once, on all of its excess', () => {
  const { game, R, B } = skirmish('R . B', { R: { ...AT_CAP, leftHand: 'autocannon' } });
  R.barrage(['rifle', B], ['autocannon', B], misses(4), { stress: 1 });
  expect(game.event('stressRolled').excess).toBe(4);
});

test('G2, E1: the low result leaves the next activation, and only that, one Quick action', () => {
  const { game, R, B } = skirmish('R . B', { R: AT_CAP });
  R.fire('rifle', B, MISS, { stress: 1 });
  expect(game.activation.actionsLeft).toBe(1);
  R.nextTurn();
  expect(() => R.aim('rifle', B, 'core')).toThrow('E1 noFullAction');
  R.do('vent');
  expect(() => R.do('brace')).toThrow('E1 noActions');
  R.nextTurn();
  expect(game.activation.actionsLeft).toBe(2);
});

test('G2, E3: the middle result strips all Armor until the next activation, and Brace adds to that', () => {
  const { game, R, B } = skirmish('R . B', { R: AT_CAP });
  const armor = () => LOCATIONS.map((part) => armorOf(game, R.now, part));
  R.fire('rifle', B, MISS, { stress: 4 });
  expect(armor()).toEqual([0, 0, 0, 0, 0, 0]);
  R.do('brace');
  B.nextTurn();
  B.fire('rifle', R, wound('core', 1));
  expect(game.event('penetrationRolled')).toMatchObject({ armor: 1, result: 'critical' });
  R.nextTurn();
  expect(armor()).toEqual([5, 3, 4, 4, 4, 3]);
});

test('G2, E2: rolled outside its own activation, the loss of Armor lasts one activation longer, and Guard adds to it', () => {
  const { game, R, B } = skirmish('R . B', { R: FLAMER, B: { ...AT_CAP, leftHand: 'shield' } });
  R.fire('flamer', B, SINGE, MISS, { stress: 3 });
  B.nextTurn();
  B.do('vent');
  B.do('prepare');
  R.nextTurn();
  R.fire('flamer', B);
  B.guard(B, { hit: 19, penetration: 1, damage: 1 }, MISS);
  expect(game.event('penetrationRolled').armor).toBe(2);
  B.nextTurn();
  expect(armorOf(game, B.now, 'core')).toBe(5);
});

test.each([
  [1, { actions: 1, armor: 5 }],
  [3, { actions: 2, armor: 0 }],
])('G2: the same result twice does not stack (a %i each time)', (stress, first) => {
  const { game, R, S, B } = skirmish('R S . B', { R: FLAMER, S: FLAMER, B: AT_CAP });
  const standing = () => ({ actions: game.activation.actionsLeft, armor: armorOf(game, B.now, 'core') });
  const graze = { ...SINGE, penetration: 1 };
  R.fire('flamer', B, graze, MISS, { stress });
  S.nextTurn();
  S.fire('flamer', B, graze, MISS, { stress });
  B.nextTurn();
  expect(standing()).toEqual(first);
  B.nextTurn();
  expect(standing()).toEqual({ actions: 2, armor: 5 });
});

test('G2: at most 2 of the excess is the enemy’s doing, and Heat still drops to the Cap', () => {
  const { game, R, B } = skirmish('R . B', { R: FLAMER, B: AT_CAP });
  R.fire('flamer', B, SINGE, SINGE, { stress: 5 });
  expect([game.event('stressRolled').excess, B.now.heat, B.alive]).toEqual([2, 6, true]);
});

test('G2: a mech’s own excess counts in full beside the enemy’s 2', () => {
  const { game, R, B, C } = skirmish('R . B C', {
    R: AT_CAP,
    B: { pilot: { bond: 'C' } },
    C: { ...FLAMER, is: ['prepared'] },
  });
  R.fire('rifle', B, MISS);
  C.backupFire('flamer', { condition: 1 }, SINGE, SINGE, { stress: 5 });
  expect(game.event('stressRolled').excess).toBe(3);
  expect(game.event('mechDestroyed').cause).toEqual({ kind: 'meltdown', by: C.id });
});

test('G2: a meltdown from On-hit Heat is the enemy’s doing', () => {
  const { game, R, B } = skirmish('R . B', { R: FLAMER, B: AT_CAP });
  R.fire('flamer', B, SINGE, MISS, { stress: 6 });
  expect(game.event('mechDestroyed')).toMatchObject({ mech: B.id, cause: { kind: 'meltdown', by: R.id } });
});

test('G2: enemy Heat that stayed within the Cap is no part of a later meltdown', () => {
  const { game, R, B } = skirmish('R . B', { R: FLAMER, B: { heat: 4, rightHand: 'cannon' } });
  R.fire('flamer', B, SINGE, MISS);
  B.nextTurn();
  B.fire('cannon', R, MISS, { stress: 5 });
  expect(game.event('mechDestroyed').cause).toEqual({ kind: 'meltdown', by: null });
});

test('G2, F7: shooting off the Back that held the Cap up forces a roll, and the shooter is to blame', () => {
  const { game, R, B } = skirmish('R . B', { B: { back: 'mast', heat: 9 } });
  R.fire('rifle', B, wound('back', 6), { stress: 6 });
  expect([game.event('stressRolled').excess, game.event('mechDestroyed').cause.by]).toEqual([2, R.id]);
});

test('G2, F8: a Coolant leak that passes the Cap rolls as the activation ends', () => {
  const { R } = skirmish('R', { R: { ...AT_CAP, criticals: ['core'] } });
  R.do('endActivation', { stress: 1 });
  expect(R.now).toMatchObject({ heat: 6, slowed: true });
});

test('G2: an overheated target rolls before its overheated attacker', () => {
  const { game, R, B } = skirmish('R . B', { R: { ...FLAMER, ...AT_CAP }, B: AT_CAP });
  R.fire('flamer', B, SINGE, MISS, { stress: [1, 4] });
  expect(game.events('stressRolled')).toMatchObject([
    { mech: B.id, die: 1 },
    { mech: R.id, die: 4 },
  ]);
});

test('G2, A4: the dead do not roll', () => {
  const { game, R, B } = skirmish('R . B', { R: FLAMER, B: AT_CAP });
  R.fire('flamer', B, SINGE, KILL);
  expect([B.alive, game.events('stressRolled')]).toEqual([false, []]);
});

test('G2, F8: the forecast of an activation’s end agrees with the end itself', () => {
  const forecasts = new Set<boolean>();
  for (const criticals of [[], ['core']] as const) {
    for (const ability of [undefined, { when: { kind: 'always' }, effect: { kind: 'shedHeat', amount: 1 } }] as const) {
      for (const heat of [4, 5]) {
        const { game, R, B } = skirmish('R . B', { R: { heat, criticals: [...criticals], ability } });
        const forecast = endsOverCap(game, R.now, 1);
        R.fire('rifle', B, MISS);
        expect(R.now.heat).toBe(heat + 1);
        R.do('endActivation', forecast ? { stress: 1 } : {});
        expect([R.now.slowed, forecast]).toEqual([forecast, heat === 5 && criticals.length > 0 && !ability]);
        forecasts.add(forecast);
      }
    }
  }
  expect(forecasts.size).toBe(2);
});
