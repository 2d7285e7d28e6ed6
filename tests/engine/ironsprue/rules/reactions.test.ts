import { expect, test } from 'vitest';
import { KILL, MISS, misses, wound } from '../../../support/dice';
import { type MechSetup, skirmish } from '../../../support/skirmish';

const READY: MechSetup = { is: ['prepared'] };
const GUARD: MechSetup = { ...READY, leftHand: 'shield' };
const PAIR = { B: { pilot: { bond: 'C' } }, C: { ...READY, pilot: { bond: 'B' } } };
const BOND_DIE = { condition: 1 };
const onShield = (penetration: number, damage: number) => ({ hit: 19, penetration, damage });

test('E2, E3: Prepare lasts through scoring, until its owner next activates', () => {
  const { game, R, B } = skirmish('R . . B');
  B.nextTurn();
  B.do('prepare');
  R.nextTurn();
  R.fire('rifle', B);
  expect(game.asked).toBe('defence B');
  B.do('pass', MISS);
  expect(B.now).toMatchObject({ prepared: true, reaction: true });
  B.nextTurn();
  expect(B.now.prepared).toBe(false);
});

test('E2, F3: Evade puts a penalty die on the volley, spends the Reaction and ends Prepared', () => {
  const { game, R, B } = skirmish('R . . B', { B: READY });
  R.fire('rifle', B);
  B.evade({ condition: 3, hit: 12 });
  expect([game.conditions, game.hits]).toEqual([{ evade: -1 }, [false]]);
  expect(B.now).toMatchObject({ prepared: false, reaction: false });
});

test('E2: Evade covers both volleys of a Barrage, but no shot at another mech', () => {
  const both = skirmish('R . . B', { R: { leftHand: 'pistol' }, B: READY });
  both.R.barrage(['rifle', both.B], ['pistol', both.B]);
  both.B.evade({ condition: [1, 2] }, misses(2));
  expect(both.game.events('volleyBegan').map(({ result }) => result)).toEqual([-1, -2]);

  const { game, R, B, C } = skirmish('R . . B C', { R: { leftHand: 'pistol' }, B: READY });
  R.barrage(['rifle', B], ['pistol', C]);
  B.evade({ condition: 1 }, misses(2));
  expect(game.conditions).toEqual({});
});

test('E2, I4: a mech re-armed with its Reaction spent is asked only after scoring', () => {
  const { game, R, S, B } = skirmish('R S . B', { order: 'RBS', B: READY });
  R.fire('rifle', B);
  B.evade({ condition: 1 }, MISS);
  B.nextTurn();
  B.do('prepare');
  S.nextTurn();
  S.fire('rifle', B, MISS);
  expect(game.asked).toBe('activation S');
  R.nextTurn();
  R.fire('rifle', B);
  expect(game.asked).toBe('defence B');
});

test('E2, A4: the defence is chosen before Heat and ammunition are paid', () => {
  const { R, B } = skirmish('R . . B', { R: { loads: { rightHand: 'rifle-ap' } }, B: READY });
  R.fire('rifle:load', B);
  expect(R.now).toMatchObject({ heat: 0, loadUses: { rightHand: 0 } });
  B.do('pass', MISS);
  expect(R.now).toMatchObject({ heat: 1, loadUses: { rightHand: 1 } });
});

test('E2: a Guard takes each hit on its shield Arm at 2 more Armor, with no location roll and no wall', () => {
  const { game, R, B } = skirmish('R . l B', { R: { rightHand: 'autocannon' }, B: GUARD });
  R.fire('autocannon', B);
  B.guard(B, { condition: [1, 1] }, onShield(4, 4), onShield(5, 4), MISS);
  expect(game.events('penetrationRolled')).toMatchObject([
    { armor: 6, result: 'glance' },
    { armor: 6, result: 'full' },
  ]);
  expect(B.damage).toEqual({ leftArm: 6 });
});

test('E2: guarding an adjacent ally keeps the hit roll against that ally, even for an Aimed Shot', () => {
  const { game, R, B, C } = skirmish('R . . B C', { C: { ...GUARD, chassis: 'light' } });
  R.aim('rifle', B, 'head');
  C.guard(B, { condition: 1, hit: 11, penetration: 5, damage: 3 });
  expect(game.event('hitRolled').evasion).toBe(10);
  expect([B.damage, C.damage]).toEqual([{}, { leftArm: 3 }]);
});

test('E2: the better of two shields guards, and its own bonus adds to the Armor', () => {
  const { game, R, B } = skirmish('R . . B', { B: { ...GUARD, rightHand: 'tower' } });
  R.fire('rifle', B);
  B.guard(B, onShield(6, 2));
  expect([game.event('penetrationRolled').armor, B.damage]).toEqual([7, { rightArm: 2 }]);
});

test('E2: of two like shields, the one on the sounder Arm guards', () => {
  const { R, B } = skirmish('R . . B', { B: { ...GUARD, rightHand: 'shield', left: { rightArm: 7 } } });
  R.fire('rifle', B);
  B.guard(B, onShield(6, 2));
  expect(B.damage).toEqual({ rightArm: 1, leftArm: 2 });
});

test('E2, F6: when a Guard’s Arm breaks mid-volley, the other shots find the target', () => {
  const { R, B, C } = skirmish('R . . B C', { R: { rightHand: 'autocannon' }, C: GUARD });
  R.fire('autocannon', B);
  C.guard(B, onShield(5, 9), wound('legs', 2), wound('head', 1));
  expect([B.damage, C.damage]).toEqual([
    { legs: 2, head: 1 },
    { leftArm: 8, core: 1 },
  ]);
});

test('E2, A4, I4: a Guard killed by the first volley of a Barrage does not take the second', () => {
  const { game, R, B, C } = skirmish('R . . B C', { R: { leftHand: 'pistol' }, C: GUARD });
  R.barrage(['rifle', C], ['pistol', B]);
  C.guard(B, KILL, wound('legs', 2));
  expect([B.damage, C.damage, game.state.score]).toEqual([{ legs: 2 }, { core: 20 }, [3, 0]]);
});

test('E2, F6: On-hit Heat goes to the Guard that takes the hit', () => {
  const { R, B, C } = skirmish('R . . B C', { R: { rightHand: 'flamer' }, C: GUARD });
  R.fire('flamer', B);
  C.guard(B, onShield(5, 1), MISS);
  expect([B.now.heat, C.now.heat]).toEqual([0, 2]);
});

test.each<[string, string, MechSetup]>([
  ['with no shield', 'R . . B C', READY],
  ['with its shield Arm lost', 'R . . B C', { ...GUARD, left: { leftArm: 0 } }],
  ['two hexes from the target', 'R . . B . C', GUARD],
  ['that is not Prepared', 'R . . B C', { leftHand: 'shield' }],
  ['whose Reaction is spent', 'R . . B C', { ...GUARD, is: ['prepared', 'spent'] }],
])('E2: a mech %s cannot Guard', (_, layout, C) => {
  const { game, R, B } = skirmish(layout, { C });
  R.fire('rifle', B, MISS);
  expect(game.asked).toBe('activation R');
});

test('E2: defenders are asked in activation order, and one target gets one defence', () => {
  const { game, R, B, C, D } = skirmish('R . D B C', { order: 'RDC', B: READY, C: GUARD, D: GUARD });
  R.fire('rifle', B);
  D.do('pass');
  expect(() => C.evade()).toThrow('E2 notOffered');
  C.guard(B, MISS);
  expect([game.asked, B.now.reaction]).toEqual(['activation R', true]);
});

test('E2: neither Guard nor Evade answers melee', () => {
  const { game, R, B } = skirmish('R B', { B: GUARD });
  R.melee(B, misses(4), { shield: [1, 1] });
  expect(game.asked).toBe('activation R');
});

test('E2, D4, A4: Backup Fire follows the attack, and comes before the attacker’s Stress', () => {
  const { game, R, B, C } = skirmish('R . . B . C', { ...PAIR, R: { heat: 6 } });
  R.fire('rifle', B, wound('core', 1));
  expect([game.asked, B.damage]).toEqual(['backupFire C', { core: 1 }]);
  C.backupFire('rifle', BOND_DIE, wound('legs', 4), { stress: 1 });
  expect(R.damage).toEqual({ legs: 4 });
  expect(C.now).toMatchObject({ heat: 1, reaction: false, prepared: false });
});

test('E2, A4: an attacker killed by Backup Fire rolls no Stress, and its activation is over', () => {
  const { game, R, B, C } = skirmish('R . . B C', { ...PAIR, R: { heat: 6 } });
  R.fire('rifle', B, MISS);
  C.backupFire('rifle', BOND_DIE, KILL);
  expect(game.asked).toBe('activation S');
});

test('E2: Backup Fire answers melee too, and may be passed', () => {
  const { game, R, B, C } = skirmish('R B C', PAIR);
  R.melee(B, BOND_DIE, misses(4));
  expect(game.asked).toBe('backupFire C');
  C.do('pass');
  expect([game.asked, C.now.reaction]).toEqual(['activation R', true]);
});

test('E2: a mech that passed on Guard is still offered Backup Fire', () => {
  const { game, R, B, C } = skirmish('R . . B C', { ...PAIR, C: { ...PAIR.C, leftHand: 'shield' } });
  R.fire('rifle', B);
  C.do('pass', MISS);
  expect(game.asked).toBe('backupFire C');
});

test('E2, F12: Backup Fire may use an Overdrive but no load, and cannot be evaded', () => {
  const C = { ...PAIR.C, leftHand: 'laser', loads: { rightHand: 'rifle-ap' } };
  const { game, R, B, C: partner } = skirmish('R . . B C', { ...PAIR, C });
  R.do('prepare');
  R.fire('rifle', B, MISS);
  expect(() => partner.backupFire('rifle:load')).toThrow('E2 notOffered');
  partner.backupFire('laser:overdrive', BOND_DIE, MISS);
  expect([partner.now.heat, game.asked]).toEqual([3, 'activation R']);
});

test.each([
  ['three hexes from its partner', 'R . . B . . C', MISS],
  ['whose partner died', 'R . . B C', KILL],
  ['that cannot see the attacker', 'R . B H C', MISS],
])('E2: a mech %s has no Backup Fire', (_, layout, script) => {
  const { game, R, B } = skirmish(layout, PAIR);
  R.fire('rifle', B, script);
  expect(game.asked).toBe('activation R');
});

test('E2: an attack on an ally other than the partner draws no Backup Fire', () => {
  const { game, R, D } = skirmish('R . D B C', PAIR);
  R.fire('rifle', D, MISS);
  expect(game.asked).toBe('activation R');
});
