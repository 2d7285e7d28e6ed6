import { expect, test } from 'vitest';
import { profileOf } from '../../../../src/engine/overcharge/squad/profile';
import { buildOf, frozenOverchargePack as pack } from '../../../support/overchargeGame';

const profile = (more: object) => profileOf(pack, buildOf({ frame: 'bison', ...more }))!;

test('O2 a profile has the frame’s stats, the pilot’s points and what systems add', () => {
  const { spec } = profile({ hull: 1, engineering: 2, systems: ['heat-sinks', 'racing-servos', 'sensor-mast'] });
  expect(spec).toMatchObject({ hp: 21, hull: 2, engineering: 3, heatCap: 8, speed: 4, sensors: 12 });
});

test('O2 a directive betters only the weapons that it is for', () => {
  const weapons = ['pile-driver', 'field-rifle'];
  const lines = (directive: string) =>
    profile({ weapons, directive }).weapons.map(({ strike, range }) => [strike.dice.bonus, range]);
  expect(lines('brawler')).toEqual([
    [3, 1],
    [1, 10],
    [2, 1],
  ]);
  expect(lines('marksman')).toEqual([
    [2, 1],
    [1, 12],
    [1, 1],
  ]);
});

test.for([
  ['rivet-gun', 1, 6],
  ['field-rifle', 2, 10],
  ['flame-lance', 2, 4],
  ['rail-gun', 2, 11],
  ['howitzer', 2, 16],
] as const)('O13 O18 the %s strikes from %i to %i hexes away', ([id, nearest, reach]) => {
  expect(profile({ weapons: [id] }).weapons[0]).toMatchObject({ nearest, reach });
});

test('O2 unknown gear counts for nothing, and an unknown frame has no profile', () => {
  const { weapons } = profile({ weapons: ['catapult'], systems: ['kettle'], directive: 'poet' });
  expect(weapons.map(({ weapon }) => weapon.supply)).toEqual(['improvised']);
  expect(profile({ frame: 'yak' })).toBeNull();
});
