import { expect, test } from 'vitest';
import { lockChance } from '../../../../src/engine/ironsprue/flow/actions';
import { armorOf } from '../../../../src/engine/ironsprue/mech/abilities';
import { LOCATIONS } from '../../../../src/engine/ironsprue/pack/build';
import { MISS, misses, wound } from '../../../support/dice';
import { skirmish } from '../../../support/skirmish';

test('E1: a mech may move before, between and after two Quick actions, up to its Speed', () => {
  const { game, R, B } = skirmish('R . . . . . . B');
  R.move('e');
  R.do('brace');
  R.move('e');
  R.fire('rifle', B, MISS);
  expect(() => R.do('prepare')).toThrow('E1 noActions');
  expect(() => R.move('e e e e')).toThrow('E1 tooFar');
  R.move('e e e');
  expect(game.asked).toBe('activation S');
});

test('E1: a Full action takes the place of both Quick ones, and leaves the MP', () => {
  const { game, R, B } = skirmish('R . B');
  R.aim('rifle', B, 'core', { condition: 1 }, MISS);
  expect(() => R.do('brace')).toThrow('E1 noActions');
  expect(game.activation.mp).toBe(5);
});

test('E1: no Full action follows a Quick one', () => {
  const { R, B } = skirmish('R B', { R: { leftHand: 'pistol', heat: 1 } });
  R.do('brace');
  for (const full of [
    () => R.barrage(['rifle', B], ['pistol', B]),
    () => R.aim('rifle', B, 'core'),
    () => R.give({ type: 'overwatch', weapon: 'rightHand', aim: 0, level: 0 }),
    () => R.melee(B),
    () => R.charge(B, 'se'),
    () => R.give({ type: 'stabilize', part: null }),
  ]) {
    expect(full).toThrow('E1 noFullAction');
  }
});

test('E1: unspent MP and actions are not carried over', () => {
  const { game, R } = skirmish('R');
  R.nextTurn();
  expect(game.activation).toMatchObject({ mp: 5, actionsLeft: 2 });
});

test.each([
  ['e', 1],
  ['e e e', 0],
])('E1: Speed lost after the steps "%s" comes off the unspent MP, down to 0', (steps, mp) => {
  const { game, R, B, C } = skirmish('R . . . . B C', { B: { pilot: { bond: 'C' } }, C: { is: ['prepared'] } });
  R.move(steps);
  R.fire('rifle', B, MISS);
  C.backupFire('rifle', { condition: 1 }, wound('legs', 10));
  expect(game.activation.mp).toBe(mp);
});

test('E1: Speed that a target loses is not taken from the attacker', () => {
  const { game, R, B } = skirmish('R . B');
  R.fire('rifle', B, wound('legs', 10));
  expect(game.activation.mp).toBe(5);
});

test.each(['boost', 'brace', 'prepare'] as const)('E3: %s may be taken only once', (action) => {
  const { R } = skirmish('R');
  R.do(action);
  expect(() => R.do(action)).toThrow('E3 repeated');
});

test('E3, E4: Fire may be taken only once, even with another weapon', () => {
  const { R, B } = skirmish('R . B', { R: { leftHand: 'pistol' } });
  R.fire('rifle', B, MISS);
  expect(() => R.fire('pistol', B)).toThrow('E3 repeated');
});

test('E3: Boost adds Speed to the unspent MP', () => {
  const { game, R } = skirmish('R');
  R.move('e e');
  R.do('boost');
  expect(game.activation.mp).toBe(8);
});

test('E3, D1: Lock On adds Systems to a d20, must reach E-Def, and may be tried twice', () => {
  const { game, R, B } = skirmish('R . B', { R: { pilot: { systems: 3 } }, B: { pilot: { systems: 1 } } });
  expect(lockChance(R.now, B.now)).toBe(13 / 20);
  R.lockOn(B, { lock: 7 });
  expect(B.now.locked).toBe(false);
  R.lockOn(B, { lock: 8 });
  expect([B.now.locked, game.activation.actionsLeft]).toEqual([true, 0]);
});

test('E3: Lock On needs an enemy in sight, within Sensors, and not yet Locked', () => {
  const { R, S, B, C, D } = skirmish('D H R S . . . . . . B C');
  expect(() => R.lockOn(S)).toThrow('E3 notAnEnemy');
  expect(() => R.lockOn(D)).toThrow('H4 noSight');
  expect(() => R.lockOn(C)).toThrow('E3 beyondSensors');
  R.lockOn(B, { lock: 10 });
  expect(() => R.lockOn(B)).toThrow('E3 alreadyLocked');
});

test('E3, I4: a Lock helps every ally’s shot, outlasts its target’s activation, and ends at scoring', () => {
  const { game, R, S, B } = skirmish('R S . B', { order: 'RBS', S: { rightHand: 'autocannon' } });
  R.lockOn(B, { lock: 20 });
  S.nextTurn();
  S.fire('autocannon', B, { condition: 1 }, misses(3));
  expect(game.conditions).toEqual({ locked: 1 });
  R.nextTurn();
  expect(B.now.locked).toBe(false);
});

test('E3: Brace adds 1 Armor to every part, through scoring, until the next activation', () => {
  const { game, R, B } = skirmish('R . B');
  const armor = () => LOCATIONS.map((part) => armorOf(game, B.now, part));
  B.nextTurn();
  B.do('brace');
  R.nextTurn();
  expect(armor()).toEqual([6, 4, 5, 5, 5, 4]);
  R.fire('rifle', B, wound('core', 6));
  expect(B.damage).toEqual({ core: 3 });
  B.nextTurn();
  expect(armor()).toEqual([5, 3, 4, 4, 4, 3]);
});

test('E3: Vent removes 2 Heat, may be taken twice, and stops at 0', () => {
  const { R } = skirmish('R', { R: { heat: 3 } });
  R.do('vent');
  expect(R.now.heat).toBe(1);
  R.do('vent');
  expect(R.now.heat).toBe(0);
  R.nextTurn();
  expect(() => R.do('vent')).toThrow('E3 noHeat');
});

test('E3, H2: Vent removes 4 in water', () => {
  const { R } = skirmish('Rw', { R: { heat: 6 } });
  R.do('vent');
  expect(R.now.heat).toBe(2);
});

test('E10: Stabilize clears all Heat and the one critical effect named, and mends no Durability', () => {
  const { game, R } = skirmish('R', { R: { heat: 6, criticals: ['head', 'back'], left: { back: 1 } } });
  expect(() => R.give({ type: 'stabilize', part: null })).toThrow('E10 pickCritical');
  expect(() => R.give({ type: 'stabilize', part: 'legs' })).toThrow('E10 noSuchCritical');
  R.give({ type: 'stabilize', part: 'back' });
  expect([R.now.heat, R.now.criticals, R.damage, game.activation.actionsLeft]).toEqual([0, ['head'], { back: 5 }, 0]);
});

test('E10: Stabilize needs Heat or a critical effect', () => {
  const { R } = skirmish('R', { R: { heat: 1 } });
  R.give({ type: 'stabilize', part: null });
  R.nextTurn();
  expect(() => R.give({ type: 'stabilize', part: null })).toThrow('E10 nothingToStabilize');
});
