import { expect, test } from 'vitest';
import { squareAt } from '../../../../src/engine/core/square';
import { areaOf } from '../../../../src/engine/tandem/actions/areas';
import { indexOf } from '../../../../src/engine/tandem/pack/lookup';
import { forecastOf, overwatchForecast } from '../../../../src/engine/tandem/odds/forecast';
import { blowOdds } from '../../../../src/engine/tandem/odds/reactions';
import { marksDueOver, openingsOf } from '../../../../src/engine/tandem/turn/openings';
import { duel } from '../../../support/tandemStage';

/** The attacks that reach someone at a speed, by footing. */
const reaching = (game: any, seat: any, speed: 'swift' | 'normal' | 'slow') =>
  Object.values(openingsOf(game, { unit: 0, seat })[speed]).map((openings) =>
    openings.filter(({ targets }) => targets.length > 0).map(({ offer, heat }) => `${offer.item} ${heat}`),
  );

test('T7 a speed opens its attacks standing, after a move and after a free move', () => {
  expect(reaching(duel('a . . x'), 'pilot', 'normal')).toEqual([[], ['punch 0'], ['beam-sword 1', 'punch 1']]);
  expect(reaching(duel('a x .\n. . .', {}, { level: 2 }), 'pilot', 'swift')).toEqual([
    ['beam-sword 2', 'punch 0'],
    [],
    ['beam-sword 3', 'punch 1'],
  ]);
  expect(reaching(duel('a W x\n. . .'), 'operator', 'slow')).toEqual([[], ['plasma-cannon 1'], []]);
});

test('T12, T16, T29 what is open to a mech that is prone, held or in the air', () => {
  expect(reaching(duel('a . x').set('a', { prone: true }), 'pilot', 'slow')).toEqual([[], [], []]);
  expect(reaching(duel('a x').set('a', { held: { by: 1 } }), 'pilot', 'swift')).toEqual([['punch 0'], [], []]);
  expect(reaching(duel('a W . x').set('a', { jumping: 'boost-jump' }), 'pilot', 'swift')).toEqual([
    [],
    ['punch 0'],
    [],
  ]);
});

test('T20, T24, T30 an area is previewed as it is laid, and a mark is due in the next round', () => {
  const game = duel('a . . . . . x', { a: { orders: ['airstrike'] } }).turn('a', 'operator');
  const [square, own] = [game.unit('x').square, game.unit('a')];
  const area = (action: any, unit = own) => areaOf(game, unit, { square, heading: 'west', ...action });
  expect(area({ type: 'callOrder', order: 'fire-bomb' })).toMatchObject({ dice: '1d6', turns: true, round: 2 });
  expect(area({ type: 'putDownCover' }, { ...own, carrying: 'movable-cover' })).toMatchObject({
    squares: [6, 5, 4],
    dice: null,
  });
  expect(area({ type: 'firebomb', module: 'firebomb' })).toMatchObject({
    squares: [5, 6],
    effect: 'fire',
    round: null,
  });
  expect(area({ type: 'selfDestruct', module: 'self-destruct' })).toMatchObject({ dice: '3d6', effect: 'strike' });
  expect(area({ type: 'callSpare' })!.squares).toEqual([square]);
  expect([area({ type: 'aim' }), area({ type: 'putDownCover' })]).toEqual([null, null]);
  const { squares } = area(game.callOn('airstrike', square))!;
  expect(marksDueOver(game.do(game.callOn('airstrike', square)), 1)).toEqual([]);
  expect(marksDueOver(game.endRound(), 1)).toMatchObject([{ squares }]);
});

test('T13, T15 an attack and an Overwatch shot have a forecast, and nothing else has', () => {
  const game = duel('a . . x').turn('a', 'pilot');
  expect([forecastOf(game, { type: 'aim' }), overwatchForecast(game)]).toEqual([undefined, undefined]);
  game.do({ type: 'overwatch', weapon: 'beam-sword' }).turn('x', 'pilot').moveTo(squareAt(1, 0));
  expect(overwatchForecast(game)!.odds).toMatchObject({ directHit: 0.5, meanDamage: expect.closeTo(3.75) });
  expect(forecastOf(game.do({ type: 'pass' }), game.attackOn('a', 'punch') as any)!.odds.meanDamage).toBeCloseTo(1.25);
});

test('T24, T29 the odds of a blow after each Reaction', () => {
  const game = duel('a x').set('a', { damage: 8 });
  const odds = (module?: string) =>
    blowOdds({ amount: 3 } as any, game.unit('a'), indexOf(game.pack).modules.get(module!) as any);
  expect(odds()).toMatchObject({ meanDamage: 3, kill: 1 });
  expect(odds('magnetic-shield')).toMatchObject({ damage: [0.5, 0.25, 0.25, 0], kill: 0.25 });
  expect(odds('emergency-repair')).toMatchObject({ meanDamage: 0, kill: 0 });
});
