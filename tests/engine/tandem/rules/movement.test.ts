import { expect, test } from 'vitest';
import { squareAt } from '../../../../src/engine/core/square';
import { previewRoute, sceneAfter } from '../../../../src/engine/tandem/movement/preview';
import { chargingRoute, reachable } from '../../../../src/engine/tandem/movement/reach';
import { FAILED, hit, PASSED } from '../../../support/tandemGame';
import { duel } from '../../../support/tandemStage';

const BEAR = { chassis: 'bear' };

test('T3 a diagonal step costs one, and difficult terrain two', () => {
  const game = duel('a . . . . . .\n. . r f . . x', { a: BEAR }).turn('a', 'pilot');
  expect(previewRoute(game, game.steps('se e e')).cost).toBe(5);
  expect([game.refused(game.steps('se e e')), game.refused(game.steps('se e e e'))]).toEqual([null, 'T7 tooFar']);
});

test.each([
  ['a W . x', 'e e', 'T3 blocked'],
  ['a l . x', 'e e', 'T3 blocked'],
  ['a x . .', 'e e', 'T3 enemyInTheWay'],
  ['a b . x', 'e e', null],
  ['a b . x', 'e', 'T3 occupied'],
  ['a W x\nW . .', 'se', 'T3 corner'],
  ['a W x\n. . .', 'se', null],
  ['a l x\nl . .', 'se', null],
])('T3 on %j the move %s gives %s', (picture, steps, refusal) => {
  const game = duel(picture).turn('a', 'pilot');
  const move = game.steps(steps);
  expect(game.refused(move)).toBe(refusal);
  expect(reachable(game, game.unit('a')).routeTo(move.route.at(-1)!)?.length === move.route.length).toBe(
    refusal === null,
  );
});

test('T3 a route has steps, and no gaps', () => {
  const game = duel('a . . x').turn('a', 'pilot');
  expect([[], [2]].map((route) => game.refused({ ...game.steps('e'), route }))).toEqual([
    'T7 noRoute',
    'T3 brokenRoute',
  ]);
});

test('T24 Thrusters take difficult terrain as normal, for 1 Heat', () => {
  const picture = 'a r r r r r . x';
  const game = duel(picture, { a: { ...BEAR, additions: ['thrusters'] } }).turn('a', 'pilot');
  expect(game.options.filter((option) => option.type === 'move' && option.thrusters)).toHaveLength(10);
  expect(game.move('e e e e e', { thrusters: true, free: true }).heat('a')).toBe(4);
  const without = duel(picture).turn('a', 'pilot');
  expect(without.refused(without.steps('e', { thrusters: true }))).toBe('T24 noThrusters');
});

test('T11 a wreck gives one random weapon or module, once, to a mech that reaches it', () => {
  const game = duel('a x . b . y', { x: { additions: ['extra-plating'] } }).set('x', { damage: 12 });
  game.turn('a', 'pilot').attack('x', 'beam-sword', FAILED);
  expect(previewRoute(game, game.steps('e e')).pickUps).toEqual([1]);
  game.move('e e', {}, { choice: 3 });
  expect([game.unit('a').spec.systems.at(-1), game.metal('a'), game.unit('a').spec.freeSlots]).toEqual([
    'extra-plating',
    13,
    5,
  ]);
  expect(game.turn('b', 'pilot').move('w w').told('salvaged')).toEqual([]);
});

test('T11 with no free slot, salvage goes to the stores', () => {
  const game = duel('a x . y', { a: { additions: new Array(6).fill('thrusters') } }).set('x', { damage: 9 });
  game.turn('a', 'pilot').attack('x', 'beam-sword', FAILED).move('e', {}, { choice: 2 });
  expect([game.state.stores, game.unit('a').spec.systems.length]).toEqual([['plasma-cannon'], 8]);
});

test('T12 a prone mech uses its move to get up, at a move’s cost', () => {
  const prone = () => duel('. a x').set('a', { prone: true }).turn('a', 'pilot', 'normal');
  expect(prone().refused(prone().steps('w'))).toBe('T12 prone');
  const [plain, paid] = [false, true].map((free) => prone().do({ type: 'standUp', free }));
  expect([plain.unit('a').prone, plain.refused(plain.attackOn('x', 'beam-sword'))]).toEqual([false, 'T7 movedFirst']);
  expect([paid.heat('a'), paid.refused(paid.attackOn('x', 'beam-sword')), paid.refused(paid.steps('w'))]).toEqual([
    7,
    null,
    'T7 moved',
  ]);
  expect(sceneAfter(prone(), { type: 'standUp', free: true }).state.units).toEqual(paid.state.units);
  expect(paid.refused({ type: 'standUp', free: true })).toBe('T12 notProne');
});

test('T12 a held mech can neither move nor get up', () => {
  const game = duel('. a x')
    .set('a', { prone: true, held: { by: null } })
    .turn('a', 'pilot');
  expect([game.refused({ type: 'standUp', free: false }), game.refused(game.steps('w'))]).toEqual([
    'T16 held',
    'T16 held',
  ]);
});

test.each([
  ['e e e', 0],
  ['e e e e', 2],
  ['e e e e e', 3],
  ['s e e e e ne', 0],
  ['s ne e e e e', 2],
])('T21 Charge after the move %s adds %i', (steps, extra) => {
  const east = steps.split('e').length - 1;
  const game = duel(`a ${'. '.repeat(east)}x\n${'. '.repeat(east + 2)}`).turn('a', 'pilot');
  expect(previewRoute(game, game.steps(steps)).charge).toBe(extra);
  expect(game.move(steps).attack('x', 'beam-sword', hit(2)).metal('x')).toBe(6 - extra);
});

test('T21 Charge adds nothing to a graze, to a ranged attack or to another chassis', () => {
  const charged = (a: any) => duel('a . . . . x', { a }).turn('a', 'pilot').move('e e e e');
  expect(charged({}).attack('x', 'beam-sword', FAILED).metal('x')).toBe(8);
  expect(
    charged({ additions: ['light-machine-gun'] })
      .attack('x', 'light-machine-gun', hit(2))
      .metal('x'),
  ).toBe(7);
  expect(charged(BEAR).attack('x', 'beam-sword', hit(2)).metal('x')).toBe(6);
});

test('T21 the route for a Charge ends in the longest straight stretch that the Move allows', () => {
  const game = duel('a . . . . . . .\n. . . . . . . .\n. . . . . . . x').turn('a', 'pilot');
  const unit = game.unit('a');
  expect(chargingRoute(game, unit, reachable(game, unit), squareAt(5, 2))).toEqual(game.steps('s s e e e e e').route);
});

const watching = (picture: string, weapon: string, crews = {}) =>
  duel(picture, { x: { additions: [weapon] }, ...crews })
    .declare({ x: ['slow', 'normal'] })
    .do({ type: 'overwatch', weapon })
    .turn('a', 'pilot');
const QUICKFIRE = 'quickfire-machine-gun';

test('T15 Overwatch fires at the first square inside its Range, and the move then goes on', () => {
  const game = watching('a . . . . . . x', QUICKFIRE);
  const move = game.steps('e e e e e');
  expect(previewRoute(game, move).watches.map(({ at }) => at)).toEqual([3]);
  game.do(move);
  expect([game.decision.kind, game.decision.side, game.unit('a').square]).toEqual(['overwatch', 1, 3]);
  game.do({ type: 'takeOverwatchShot' }, hit(3));
  expect([game.metal('a'), game.unit('a').square, game.battle.turn!.straight]).toEqual([7, 5, 5]);
});

test('T15 Overwatch fires at the last square before its Range is left, and not at a move inside it', () => {
  const game = watching('. . a . . x', QUICKFIRE);
  expect(previewRoute(game, game.steps('e e')).watches).toEqual([]);
  expect([game.move('w w').decision.kind, game.unit('a').square]).toEqual(['overwatch', 1]);
});

test('T15 a shot that is passed is kept for the next crossing, and one taken is the round’s Reaction', () => {
  const crossing = () => watching('a . . . . x', QUICKFIRE).move('e e w w');
  expect(crossing().do({ type: 'pass' }).decision.kind).toBe('overwatch');
  expect(crossing().do({ type: 'takeOverwatchShot' }, FAILED).decision.kind).toBe('turn');
  expect(crossing().refused({ type: 'endTurn' })).toBe('T5 notNow');
});

test('T15 Overwatch needs sight and the weapon’s Heat, which it pays when it fires', () => {
  expect(watching('a . . W . x', QUICKFIRE).move('e').decision.kind).toBe('turn');
  expect(watching('a . . . . x', 'net-launcher').set('x', { heatSpent: 8 }).move('e').decision.kind).toBe('turn');
  const game = watching('a . . . . x', 'net-launcher').move('e e');
  expect([game.heat('x'), game.do({ type: 'takeOverwatchShot' }, hit(1)).heat('x')]).toEqual([8, 7]);
  expect([game.unit('a').square, game.told('moveEnded')[0]!.halted]).toEqual([1, true]);
});

test('T15 Overwatch names no Slow weapon, lasts until that character’s next turn, and ignores a Shove', () => {
  const game = duel('. a b . . . x', { x: { additions: [QUICKFIRE] } }).turn('x', 'operator', 'normal');
  expect(game.refused({ type: 'overwatch', weapon: 'plasma-cannon' })).toBe('T15 notOffered');
  expect(game.do({ type: 'overwatch', weapon: QUICKFIRE }).endRound().unit('x').operator.overwatch).toBe(QUICKFIRE);
  expect(game.turn('x', 'operator').unit('x').operator.overwatch).toBeNull();
  const shoved = watching('. a y . . x', QUICKFIRE)
    .turn('y', 'pilot')
    .do({ type: 'shove', unit: 0, result: 'push' }, PASSED);
  expect([shoved.unit('a').square, shoved.decision.kind]).toEqual([0, 'turn']);
});

test('T15 a disabled weapon keeps no watch', () => {
  const game = watching('a . . . . x', QUICKFIRE).set('x', { harpoons: [{ system: QUICKFIRE, turns: 2 }] });
  expect(game.move('e').decision.kind).toBe('turn');
});

test('T8 several Reactions go by Prowess, and a move ends with its mech', () => {
  const armed = { additions: [QUICKFIRE] };
  const game = duel('a . . . . x\nb . . . . y', { x: armed, y: { ...armed, prowess: 12 } }).set('a', { damage: 8 });
  game.declare({ x: ['slow', 'normal'], y: ['slow', 'normal'] });
  game
    .do({ type: 'overwatch', weapon: QUICKFIRE })
    .do({ type: 'overwatch', weapon: QUICKFIRE })
    .turn('a', 'pilot')
    .move('e e');
  expect(game.decision).toMatchObject({ unit: game.id('y') });
  expect(game.do({ type: 'takeOverwatchShot' }, hit(1)).decision).toMatchObject({
    kind: 'overwatch',
    unit: game.id('x'),
  });
  game.do({ type: 'takeOverwatchShot' }, hit(1));
  expect([game.battle.ground.wrecks[0]!.square, game.battle.move]).toEqual([1, null]);
});

test('T3 a mech that is stopped while it passes through a friend steps aside', () => {
  const game = watching('a b . . . x', 'net-launcher').move('e e').do({ type: 'takeOverwatchShot' }, hit(1));
  expect([game.unit('a').square, game.unit('b').square]).toEqual([0, 1]);
});

test('the scene that an Action is planned in is the one that the move leads to', () => {
  const game = duel('a r . . . . x').turn('a', 'pilot');
  const move = game.steps('e e e e e', { free: true });
  const planned = sceneAfter(game, move).state;
  expect({ ...planned, decisions: planned.decisions + 1 }).toEqual(game.do(move).state);
});
