import { expect, test } from 'vitest';
import { crewSpec } from '../../../../src/engine/tandem/unit/specs';
import { FAILED, frozenTandemPack, hit, planOf } from '../../../support/tandemGame';
import { duel, mission } from '../../../support/tandemStage';

/** The crews have this one template. */
const only = (effect: string) => ({
  level: 1,
  pack: {
    templates: frozenTandemPack.templates
      .map((each) => ({ ...each, level: 1, bonus: 1 }))
      .filter((each) => each.effect === effect),
  },
});
const spare = (square: number, chassis = 'bear') => ({ type: 'callSpare', chassis, square }) as const;

test('T27 each level up to four brings each character a template, and +1 to their stat', () => {
  const specs = [0, 1, 4, 5].map((level) => crewSpec(frozenTandemPack, planOf(), { prowess: 9, precision: 11 }, level));
  expect(specs.map(({ prowess, precision, templates }) => [prowess, precision, templates.length])).toEqual([
    [9, 11, 0],
    [10, 12, 2],
    [13, 15, 8],
    [13, 15, 8],
  ]);
});

test('T28 Against the Odds adds 1 to melee for each adjacent enemy', () => {
  const game = () =>
    duel('y a x z\nb . . .', { a: { additions: ['light-machine-gun'] } }, only('againstTheOdds')).turn('a', 'pilot');
  expect([hit(1), FAILED].map((script) => game().attack('x', 'beam-sword', script).metal('x'))).toEqual([5, 6]);
  expect(game().attack('x', 'light-machine-gun', FAILED).metal('x')).toBe(9);
});

test('T28 Fast Hands makes a Pilot’s Action one step faster for Heat, and never two', () => {
  const game = (speed: any, seat: any = 'pilot') =>
    duel('. a x', { a: { additions: ['warhammer'] } }, only('fastHands')).turn('a', seat, speed);
  expect(game('normal').attack('x', 'warhammer', FAILED).heat('a')).toBe(4);
  expect(game('swift').attack('x', 'beam-sword', FAILED).heat('a')).toBe(6);
  expect(game('normal').attack('x', 'beam-sword', FAILED).heat('a')).toBe(8);
  expect(game('swift').refused(game('swift').attackOn('x', 'warhammer'))).toBe('T6 tooSlow');
  expect(game('normal').set('a', { heatSpent: 5 }).refused(game('normal').attackOn('x', 'warhammer'))).toBe(
    'T10 noHeat',
  );
  expect(game('normal', 'operator').refused(game('swift').attackOn('x', 'plasma-cannon'))).toBe('T6 tooSlow');
});

test('T28 Push the Machine restores half the Heat from 0, once, with or without a module', () => {
  const game = duel('a . x', {}, only('pushTheMachine')).turn('a', 'pilot');
  expect(game.refused({ type: 'pushTheMachine' })).toBe('T28 hasHeat');
  expect(game.set('a', { heatSpent: 8 }).do({ type: 'pushTheMachine' }).heat('a')).toBe(4);
  expect(game.turn('a', 'pilot').set('a', { heatSpent: 8 }).refused({ type: 'pushTheMachine' })).toBe('T28 notOffered');
});

test('T28 the module that Push the Machine damages works on, and is out for the next mission alone', () => {
  const game = mission(
    'a E . x',
    { a: { additions: ['thrusters', 'extra-plating'] } },
    { ...only('pushTheMachine'), missions: 3 },
  );
  game.turn('a', 'pilot').set('a', { heatSpent: 8 }).do({ type: 'pushTheMachine' }, { choice: 2 });
  expect(game.metal('a')).toBe(13);
  game.move('e').do({ type: 'leave' }).do(game.options[0]!);
  expect([game.metal('a'), game.unit('a').spec.freeSlots, game.state.crews[0]!.damaged]).toEqual([10, 4, null]);
});

test('T28 Last Stand stops grazes at 3 Metal or less', () => {
  const struck = (damage: number, script: any) =>
    duel('a x y', {}, only('lastStand'))
      .set('x', { damage })
      .turn('a', 'pilot')
      .attack('x', 'beam-sword', script)
      .metal('x');
  expect([struck(6, FAILED), struck(7, FAILED), struck(7, hit(1))]).toEqual([2, 3, 0]);
});

test('T29 Spare Mech lands a stock chassis within 5, once, and the old mech leaves', () => {
  const game = duel('a . . . . . . x', { a: { additions: ['thrusters'] } }, only('spareMech'))
    .set('a', { damage: 9, prone: true })
    .set('x', { held: { by: 0 } });
  game.turn('a', 'operator');
  expect([spare(6), spare(0), spare(5, 'tank')].map((command) => game.refused(command))).toEqual([
    'T29 noRoom',
    'T29 noRoom',
    'T21 noChassis',
  ]);
  game.do(spare(5));
  expect([
    game.metal('a'),
    game.unit('a').square,
    game.unit('a').prone,
    game.unit('a').spec.systems.length,
    game.unit('x').held,
  ]).toEqual([12, 5, false, 2, null]);
  expect([game.decision, game.state.crews[0]!.lost, game.battle.ground.wrecks]).toMatchObject([
    { unit: 0, seat: 'pilot' },
    false,
    [],
  ]);
  expect(game.turn('a', 'operator').refused(spare(4))).toBe('T29 notOffered');
});

test('T9, T29 the Operator of a lost mech still declares, for Spare Mech alone', () => {
  const game = mission('. a x . b', {}, only('spareMech')).set('a', { damage: 9 });
  game.turn('x', 'pilot', 'normal').attack('a', 'light-machine-gun', FAILED).turn('a', 'operator');
  expect([...new Set(game.options.map(({ type }) => type))]).toEqual(['callSpare', 'endTurn']);
  game.endRound().turn('a', 'operator').do(spare(0)).turn('a', 'pilot').move('e', {}, { choice: 1 });
  expect([game.state.crews[0]!.lost, game.state.stores, game.unit('a').status]).toEqual([
    true,
    ['beam-sword'],
    'standing',
  ]);
});

test('T29 Experimental Tech adds 2 to the number, and a 1 on a d6 wastes the Action but no Heat', () => {
  const shot = (script: any) =>
    duel('a x', {}, only('experimentalTech')).turn('a', 'operator').attack('x', 'plasma-cannon', script);
  expect(
    [{ misfire: 2, ...hit(1) }, { misfire: 6, ...FAILED }, { misfire: 1 }].map((script) => [
      shot(script).metal('x'),
      shot(script).heat('a'),
    ]),
  ).toEqual([
    [5, 7],
    [6, 7],
    [10, 8],
  ]);
});

test('T29 Spare Parts add 1d6 of each to Quick Repairs, passed or failed', () => {
  const between = () =>
    mission('a x', { x: { metal: 1 } }, { ...only('spareParts'), battles: 2 })
      .set('a', { damage: 9, heatSpent: 7 })
      .turn('a', 'pilot')
      .attack('x', 'beam-sword', FAILED);
  const passed = between().do({ type: 'quickRepairs', unit: 0 }, { check: 1, repair: [1, 2, 3, 4], ties: [2, 1] });
  const failed = between()
    .do({ type: 'quickRepairs', unit: 0 }, FAILED)
    .do({ type: 'chooseRepair', restore: 'heat' }, { repair: [1, 2, 3], ties: [2, 1] });
  expect([passed, failed].map((game) => [game.metal('a'), game.heat('a')])).toEqual([
    [5, 7],
    [3, 5],
  ]);
});
