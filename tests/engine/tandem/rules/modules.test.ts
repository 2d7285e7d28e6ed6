import { expect, test } from 'vitest';
import { previewRoute, sceneAfter } from '../../../../src/engine/tandem/movement/preview';
import { FAILED, hit, PASSED } from '../../../support/tandemGame';
import { duel } from '../../../support/tandemStage';

const fitted = (...additions: string[]) => ({ additions });
/** With a custom module and no template, so that nothing else is rolled. */
const custom = (id: string, ...additions: string[]) => ({ custom: id, additions });
const SHIELD = { type: 'react', module: 'magnetic-shield' } as const;
const REPAIR = { type: 'react', module: 'emergency-repair' } as const;

test('T24 Extra Plating is +3 Metal, however many a mech has', () => {
  const game = duel('a x', { a: fitted('extra-plating'), x: fitted('extra-plating', 'extra-plating') });
  expect([game.metal('a'), game.metal('x')]).toEqual([13, 13]);
});

const shotAtShield = () =>
  duel('a x b', { x: fitted('magnetic-shield') })
    .turn('a', 'operator')
    .attack('x', 'plasma-cannon', hit(1));

test('T24 a Magnetic Shield takes 1d4 off a ranged attack, for 1 Heat and the Operator’s Reaction', () => {
  const game = shotAtShield();
  expect([game.decision, game.options]).toEqual([{ kind: 'blow', side: 1, unit: 2 }, [SHIELD, { type: 'pass' }]]);
  expect([game.refused(REPAIR), game.refused({ type: 'endTurn' })]).toEqual(['T8 noReaction', 'T5 notNow']);
  expect([game.do(SHIELD, { shield: 4 }).metal('x'), game.heat('x')]).toEqual([10, 7]);
  expect(game.turn('b', 'operator').attack('x', 'plasma-cannon', FAILED).decision.kind).toBe('turn');
  expect(game.turn('a', 'operator').attack('x', 'plasma-cannon', FAILED).decision.kind).toBe('blow');
});

test('T24 a Magnetic Shield may be kept, and does nothing against melee', () => {
  const game = shotAtShield().do({ type: 'pass' });
  expect([game.metal('x'), game.attack('x', 'beam-sword', FAILED).metal('x')]).toEqual([7, 5]);
});

test('T24 the Self Destruct Button destroys the mech, leaves no wreck, and does 3d6 within 2', () => {
  const game = duel('b . a . x y', { a: fitted('self-destruct') }).turn('a', 'pilot');
  game.do({ type: 'selfDestruct', module: 'self-destruct' }, { damage: [1, 2, 3] });
  expect([game.unit('a').status, game.battle.ground.wrecks, [...'bxy'].map(game.metal), game.battle.score]).toEqual([
    'destroyed',
    [],
    [4, 4, 10],
    [0, 1],
  ]);
});

test('T24 a Firebomb sets a circle of radius 1 within 6 on fire at once, for 2 Heat', () => {
  const game = duel('a . . . . . . . x\nW W W W W W W W W', { a: fitted('firebomb') }).turn('a', 'operator', 'normal');
  const at = (square: number) => ({ type: 'firebomb', module: 'firebomb', square }) as const;
  expect([game.refused(at(7)), game.options.filter(({ type }) => type === 'firebomb')]).toEqual([
    'T24 outOfRange',
    [at(0)],
  ]);
  expect([game.do(at(6)).battle.ground.fires.map(({ square }) => square), game.heat('a')]).toEqual([[5, 6, 7], 6]);
});

const harpooned = (x = {}, choice = 1) =>
  duel('a x .', { a: custom('voltaic-harpoon'), x })
    .turn('a', 'operator')
    .attack('x', 'harpoon-gun', { ...hit(1), choice, turns: 2 });

test('T29 the Voltaic Harpoon disables a random system for 1d4 of its Pilot’s turns', () => {
  const game = harpooned();
  const refusals = [1, 2, 3].map(() => {
    const refusal = game.turn('x', 'pilot').refused(game.attackOn('a', 'beam-sword'));
    game.do({ type: 'endTurn' });
    return refusal;
  });
  expect([game.metal('x'), game.heat('a'), refusals]).toEqual([7, 7, ['T13 notOffered', 'T13 notOffered', null]]);
});

test('T29 a Normal Action removes a harpoon, which takes one of two like systems and never Extra Plating', () => {
  expect(harpooned().turn('x', 'pilot').do({ type: 'removeHarpoon' }).unit('x').harpoons).toEqual([]);
  const twice = harpooned(fitted('extra-plating', 'beam-sword'), 3).turn('x', 'pilot');
  expect([twice.unit('x').harpoons[0]!.system, twice.refused(twice.attackOn('a', 'beam-sword'))]).toEqual([
    'beam-sword',
    null,
  ]);
});

const JUMP = { type: 'jump', module: 'boost-jump' } as const;
const land = (square: number) => ({ type: 'land', square }) as const;
const airborne = (picture: string, crews = {}) =>
  duel(picture, { a: custom('boost-jump', 'light-machine-gun'), ...crews })
    .turn('a', 'operator', 'swift')
    .do(JUMP);

test('T29 a Boost Jump lands within 8 squares in place of the Pilot’s move, over anything', () => {
  const game = airborne('a W b . . . . . . . x').turn('a', 'pilot');
  expect([game.heat('a'), game.refused(game.steps('e')), game.refused({ type: 'endTurn' })]).toEqual([
    7,
    'T29 inTheAir',
    'T29 inTheAir',
  ]);
  expect([0, 1, 2, 8, 9].map((square) => game.refused(land(square)))).toEqual([
    null,
    'T3 blocked',
    'T29 occupied',
    null,
    'T29 tooFar',
  ]);
  expect(sceneAfter(game, land(8)).state.units[0]).toMatchObject({ square: 8, jumping: null });
  expect([game.do(land(8)).unit('a').square, game.told('turnEnded').length]).toEqual([8, 1]);
  expect(game.turn('a', 'pilot').refused(land(7))).toBe('T29 notInTheAir');
});

test('T29 in the air a mech shoots and is shot, and melee waits for the landing', () => {
  const game = airborne('a x . .', { x: { prowess: 12 } }).turn('x', 'operator');
  expect(game.refused(game.attackOn('a', 'plasma-cannon'))).toBeNull();
  expect(game.turn('x', 'pilot').refused(game.attackOn('a', 'beam-sword'))).toBe('T29 airborne');
  const weapons = () => ['beam-sword', 'light-machine-gun'].map((weapon) => game.refused(game.attackOn('x', weapon)));
  game.turn('a', 'pilot');
  expect(weapons()).toEqual(['T29 inTheAir', null]);
  game.do(land(2));
  expect([weapons(), game.refused(land(3))]).toEqual([[null, 'T29 landed'], 'T7 moved']);
});

test('T29 an enemy under the landing takes 1d4 and is pushed to the nearest free square', () => {
  const game = airborne('a . W x .').turn('a', 'pilot').do(land(3), { damage: 3 });
  expect([game.unit('a').square, game.unit('x').square, game.metal('x')]).toEqual([3, 4, 7]);
});

test('T29 a mech that is held cannot leap, and one netted in the air comes down where it rose', () => {
  const held = duel('a x', { a: custom('boost-jump') })
    .set('a', { held: { by: null } })
    .turn('a', 'operator');
  expect(held.refused(JUMP)).toBe('T29 grounded');
  const game = airborne('a . x')
    .set('a', { held: { by: null } })
    .turn('a', 'pilot');
  expect([game.refused(land(1)), game.do({ type: 'aim' }).unit('a').jumping]).toEqual(['T16 held', null]);
});

test('T15, T29 a landing inside an Overwatch’s Range sets it off', () => {
  const game = airborne('a . . . . x', { x: { prowess: 12 } })
    .turn('x', 'pilot')
    .do({ type: 'overwatch', weapon: 'beam-sword' });
  expect(previewRoute(game.turn('a', 'pilot'), land(4)).watches.map(({ at }) => at)).toEqual([4]);
  expect(game.do(land(4)).decision.kind).toBe('overwatch');
});

test.each([
  [4, null],
  [5, 1],
  [6, 1],
  [9, 4],
])('T29 Emergency Repair against 5 damage with %i Metal lost costs %s Heat, and prevents it all', (damage, cost) => {
  const game = duel('a x', { x: custom('emergency-repair') })
    .set('x', { damage })
    .turn('a', 'pilot')
    .attack('x', 'beam-sword', hit(3));
  if (cost === null) expect(game.metal('x')).toBe(1);
  else expect([game.do(REPAIR).metal('x'), game.heat('x')]).toEqual([10 - damage, 8 - cost]);
});

test('T29 Emergency Repair is not offered without the Heat for it', () => {
  const game = duel('a x y', { x: custom('emergency-repair') }).set('x', { damage: 9, heatSpent: 5 });
  expect(game.turn('a', 'pilot').attack('x', 'beam-sword', hit(3)).unit('x').status).toBe('destroyed');
});

test('T16, T29 a leap lets go of a Grapple', () => {
  const game = duel('a x', { a: custom('boost-jump') })
    .declare({ a: ['normal', 'slow'] })
    .do({ type: 'grapple', unit: 1 }, PASSED);
  expect(game.turn('a', 'operator').do(JUMP).unit('x').held).toBeNull();
});
