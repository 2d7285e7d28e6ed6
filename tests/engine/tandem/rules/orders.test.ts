import { expect, test } from 'vitest';
import { squareAt } from '../../../../src/engine/core/square';
import { FAILED, hit } from '../../../support/tandemGame';
import { AT_ONCE, duel, mission } from '../../../support/tandemStage';

const calling = (picture: string, order: string, crews = {}, setting: any = AT_ONCE) =>
  duel(picture, { a: { orders: [order, order] }, ...crews }, setting).turn('a', 'operator');
const call = (game: any, order: string, square: number, script = {}, heading = 'east') =>
  game.do(game.callOn(order, square, heading), script);
const squaresOf = (things: { square: number }[]) => things.map(({ square }) => square);

test('T19 an Order is used once for each time that it was bought, by the Operator, at its own speed', () => {
  const game = calling('a W . . . x', 'smoke-screen');
  expect(call(game, 'smoke-screen', 4).unit('a').orders).toEqual(['smoke-screen']);
  expect(game.refused(game.callOn('smoke-screen', 4))).toBe('T19 notOffered');
  expect(game.turn('a', 'operator', 'normal').refused(game.callOn('smoke-screen', 4))).toBe('T6 tooSlow');
  expect(
    call(game.endRound().turn('a', 'operator'), 'smoke-screen', 4)
      .turn('a', 'operator')
      .refused(game.callOn('smoke-screen', 4)),
  ).toBe('T19 notOffered');
});

test('T19 range runs from the mech, and the square must be on the map', () => {
  const game = calling(`a W ${'. '.repeat(20)}x`, 'orbital-strike');
  const refusals = [20, 21, 30, 1].map((square) => game.refused(game.callOn('orbital-strike', square)));
  expect(refusals).toEqual([null, 'T19 outOfRange', 'T3 offMap', 'T19 onlyWall']);
});

test('T19, T20 an Airstrike strikes friend and foe within 3 on one roll, and Plating ignores its 1s', () => {
  const game = call(calling('a b . . x . . y z', 'airstrike', { x: { chassis: 'bear' } }), 'airstrike', 4, {
    damage: [1, 5],
  });
  expect([...'abxyz'].map(game.metal)).toEqual([10, 4, 7, 4, 10]);
});

test('T20 an Orbital Strike does 6d6 to one square, hidden or not, and rolls nothing at an empty one', () => {
  const game = call(calling('a . x y', 'orbital-strike').set('x', { hidden: true }), 'orbital-strike', 2, {
    damage: [1, 1, 1, 2, 2, 2],
  });
  expect([game.metal('x'), game.metal('y')]).toEqual([1, 10]);
  expect(call(calling('a . x', 'orbital-strike'), 'orbital-strike', 1).told('damageRolled')).toEqual([]);
});

test('T20 smoke blocks sight but for adjacent mechs and a Smoke Scanner, and lasts three more rounds', () => {
  const game = calling('a . b x y\n. . . . .', 'smoke-screen', { y: { additions: ['smoke-scanner'] } });
  call(game, 'smoke-screen', 3, {}, 'south');
  expect(squaresOf(game.battle.ground.smoke).slice(0, 4)).toEqual([3, 2, 35, 34]);
  const sees = (name: string, other: string) =>
    game.turn(name, 'operator').refused(game.attackOn(other, 'plasma-cannon')) === null;
  expect([sees('b', 'x'), sees('b', 'y'), sees('x', 'a'), sees('y', 'a')]).toEqual([true, false, false, true]);
  expect([1, 2, 3, 4].map(() => game.endRound().battle.ground.smoke.length > 0)).toEqual([true, true, true, false]);
});

const FIELD = 'a . . . . x\n. . . . . .\n. . . B . .';

test('T20 Movable Cover is a line of low cover on free ground, which a Pilot can carry off', () => {
  const game = calling(FIELD, 'movable-cover');
  const refusals = [
    [3, 'east'],
    [3, 'north'],
    [3, 'south'],
  ].map(([square, heading]: any) => game.refused(game.callOn('movable-cover', square, heading)));
  expect(refusals).toEqual(['T20 noRoom', 'T20 noRoom', 'T20 onPrize']);
  call(game, 'movable-cover', 1, {}, 'south');
  expect([game.refused(game.steps('e')), game.refused({ type: 'takeCover' })]).toEqual(['T3 blocked', null]);
  expect([65, 2].map((square) => game.refused({ type: 'pickUpCover', square }))).toEqual([
    'T20 notAdjacent',
    'T20 noCover',
  ]);
  game.do({ type: 'pickUpCover', square: 1 }).move('e').turn('a', 'pilot');
  expect(game.options.filter(({ type }) => type === 'putDownCover').length).toBeGreaterThan(0);
  expect(game.refused({ type: 'putDownCover', square: 4, heading: 'south' })).toBe('T20 notAdjacent');
  game.do({ type: 'putDownCover', square: 2, heading: 'south' });
  expect([game.battle.ground.covers, game.unit('a').carrying]).toEqual([
    [{ order: 'movable-cover', squares: [2, 34, 66] }],
    null,
  ]);
});

const manned = (crews = {}, setting = {}) =>
  call(calling('a . . . . . . . . . . x\nb . . . . . . . . . . .', 'turret', crews, setting), 'turret', 1).do({
    type: 'manTurret',
    square: 1,
  });

test('T20 one adjacent Pilot mans a turret, and fires it from its square for 1d8+4 until their mech moves', () => {
  const game = manned();
  expect(game.turn('b', 'pilot').refused({ type: 'manTurret', square: 1 })).toBe('T20 manned');
  expect([game.refused({ type: 'manTurret', square: 2 }), game.refused(game.steps('ne'))]).toEqual([
    'T20 noTurret',
    'T3 blocked',
  ]);
  game.turn('a', 'pilot').attack('x', 'turret-gun', { check: 10, damage: 3 });
  expect(game.metal('x')).toBe(3);
  game.turn('a', 'pilot').move('se');
  expect(game.refused(game.attackOn('x', 'turret-gun'))).toBe('T13 notOffered');
  expect(game.turn('x', 'pilot').refused({ type: 'manTurret', square: 1 })).toBe('T20 notAdjacent');
});

test('T15, T20 a turret keeps watch over its own Range, and any damage destroys it', () => {
  const watching = () =>
    manned({ x: { additions: ['quickfire-machine-gun'] } })
      .turn('a', 'pilot')
      .do({ type: 'overwatch', weapon: 'turret-gun' });
  const turret = { kind: 'turret', square: 1 } as const;
  const game = watching().set('x', { square: 9 }).turn('x', 'operator');
  expect(
    game.do({ type: 'attack', weapon: 'quickfire-machine-gun', target: turret }, FAILED).battle.ground.turrets,
  ).toHaveLength(1);
  const lost = watching().turn('x', 'operator').do({ type: 'attack', weapon: 'plasma-cannon', target: turret }, FAILED);
  expect([lost.battle.ground.turrets, lost.unit('a').turret, lost.unit('a').pilot.overwatch]).toEqual([[], null, null]);
});

test('T20 fire does 1d6 to a mech in it as its Pilot’s turn ends, and not to one that has moved out', () => {
  const burning = () => call(calling('a . x . . . . . . . .', 'fire-bomb'), 'fire-bomb', 2).turn('x', 'pilot');
  expect(squaresOf(burning().battle.ground.fires)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  expect(burning().do({ type: 'endTurn' }, { damage: 4 }).metal('x')).toBe(6);
  expect(burning().move('w').do({ type: 'endTurn' }).metal('x')).toBe(10);
});

test('T20 thicket burns until a Normal Action puts it out, and other squares for three more rounds', () => {
  const game = call(calling('a . f f . . W x', 'fire-bomb'), 'fire-bomb', 5, {}, 'north');
  call(game.turn('a', 'operator'), 'fire-bomb', 2, {}, 'north');
  expect(game.refused({ type: 'putOutFire' })).toBe('T20 noFire');
  expect(squaresOf(game.endRound().endRound().battle.ground.fires)).toEqual([5, 2, 3]);
  expect(squaresOf(game.endRound().endRound().battle.ground.fires)).toEqual([2, 3]);
  expect(squaresOf(game.turn('a', 'pilot').move('e').do({ type: 'putOutFire' }).battle.ground.fires)).toEqual([3]);
});

const droned = () => call(calling('a b . x', 'repair-drone').set('b', { damage: 7 }), 'repair-drone', 1, { repair: 4 });

test('T20 a Repair Drone restores 1d6 at once and as each round begins, never past full', () => {
  const game = droned();
  expect([game.metal('b'), game.endRound({ repair: 6 }).metal('b'), game.endRound().metal('b')]).toEqual([7, 10, 10]);
  game.turn('a', 'operator');
  expect([1, 2, 3].map((square) => game.refused(game.callOn('repair-drone', square)))).toEqual([
    'T20 hasDrone',
    'T20 noMech',
    'T20 noMech',
  ]);
});

test('T20 any damage destroys a drone, from an attack on it or from an area', () => {
  const shot = droned()
    .turn('x', 'operator')
    .do({ type: 'attack', weapon: 'plasma-cannon', target: { kind: 'drone', unit: 1 } }, FAILED);
  expect([shot.unit('b').drone, shot.metal('b')]).toEqual([null, 7]);
  expect(droned().turn('x', 'operator').attack('b', 'plasma-cannon', hit(1)).unit('b').drone).toBe('repair-drone');
  const struck = call(
    droned()
      .set('x', { orders: ['airstrike'] })
      .turn('x', 'operator'),
    'airstrike',
    0,
    { damage: [1, 1] },
  );
  expect(struck.unit('b').drone).toBeNull();
});

test('T20 an area destroys a turret', () => {
  const game = manned({ x: { orders: ['orbital-strike'] } }, AT_ONCE).turn('x', 'operator');
  expect(call(game, 'orbital-strike', 1, { damage: [1, 1, 1, 1, 1, 1] }).battle.ground.turrets).toEqual([]);
});

const marked = () => call(calling('a . . . . . x . . . . y', 'airstrike', {}, {}), 'airstrike', squareAt(8, 0));

test('T30 in a duel an Order that does damage lands after the next round’s Normal turns', () => {
  const game = marked().endRound().declare({ x: 'normal' });
  expect([game.battle.marks[0]!.round, game.metal('y')]).toEqual([2, 10]);
  game
    .turn('x', 'pilot')
    .move('w w')
    .do({ type: 'endTurn' }, { damage: [3, 3] });
  expect([game.metal('x'), game.metal('y'), game.battle.marks]).toEqual([10, 4, []]);
});

test('T30 marks land in the order called, even if their caller has fallen', () => {
  const game = marked()
    .set('y', { orders: ['fire-bomb'] })
    .set('a', { damage: 9 });
  game.turn('x', 'operator').attack('a', 'plasma-cannon', FAILED);
  call(game.turn('y', 'operator'), 'fire-bomb', 1, {}, 'north').endRound();
  game
    .do(game.options[0]!)
    .declare({ a: 'normal' })
    .do({ type: 'endTurn' })
    .do({ type: 'endTurn' }, { damage: [1, 1] });
  expect(game.told('markLanded').map(({ mark }) => mark.order)).toEqual(['airstrike', 'fire-bomb']);
});

test('T30 no Order is marked in the last round, though others may be called', () => {
  const game = duel('a . . x', { a: { orders: ['fire-bomb', 'smoke-screen'] } });
  while (game.battle.round < 6) game.endRound();
  game.turn('a', 'operator');
  expect(['fire-bomb', 'smoke-screen'].map((order) => game.refused(game.callOn(order, 3)))).toEqual([
    'T30 tooLate',
    null,
  ]);
});

test('T30 in a career an Order lands at once', () => {
  const game = mission('a . . . . x . . . y', { a: { orders: ['airstrike'] } }).turn('a', 'operator');
  expect(call(game, 'airstrike', 5, { damage: [2, 2] }).metal('x')).toBe(2);
});
