import { expect, test } from 'vitest';
import { opensLater } from '../../../../src/engine/ironsprue/flow/rounds';
import { numbersSchema } from '../../../../src/engine/ironsprue/pack/numbers';
import { zonePointsText } from '../../../../src/games/ironsprue/words/options';
import { NUMBERS } from '../../../support/numbers';
import { skirmish } from '../../../support/skirmish';

/** R holds an outer zone and B an inner one. Gives each side's points from each of seven rounds. */
function pointsByRound(numbers) {
  const rounds = [1, 2, 3, 4, 5, 6, 7].map((round) => {
    const tune = (pack) => Object.assign(pack.numbers.game, numbers);
    const { game } = skirmish('Rz . . . . . Bz', { origin: [6, 10], round, tune });
    game.finishRound();
    return game.state.score;
  });
  return [0, 1].map((side) => rounds.map((score) => score[side]).join(''));
}

test.each([
  ['nothing', {}, '1111111', '1111111'],
  ['a rise', { zoneRise: 1, zoneRiseFrom: 4, zoneRiseEvery: 2 }, '1112233', '1112233'],
  ['a first scoring round', { firstScoringRound: 3 }, '0011111', '0011111'],
  ['inner zones that open later', { innerZonesOpen: 4, firstScoringRound: 2 }, '0111111', '0001111'],
  ['outer zones that open later', { outerZonesOpen: 5 }, '0000111', '1111111'],
])('I4: zones score round by round, given %s', (_, numbers, outer, inner) => {
  expect(pointsByRound(numbers)).toEqual([outer, inner]);
});

test('I4: the table can say which zones are still shut, and what a zone gives', () => {
  const tune = (pack) => Object.assign(pack.numbers.game, { outerZonesOpen: 3, zoneRise: 2, firstScoringRound: 2 });
  const { game } = skirmish('Rz . . . . . Bz', { origin: [6, 10], round: 2, tune });
  expect(opensLater(game)).toEqual([3, null]);
  expect(zonePointsText(game.pack.numbers.game)).toBe('0, 1, 1, 1, 3, 5 and 7, round by round');
});

test('E3, E11, I4: a pack that lacks these numbers has one Boost, and plays as it always did', () => {
  expect(numbersSchema.parse(NUMBERS)).toMatchObject({
    game: { zoneRise: 0, firstScoringRound: 1, innerZonesOpen: 1, outerZonesOpen: 1 },
    activation: { boosts: 1, enragedDice: 0, enragedCooling: 0 },
  });
});

test('E3: a second Boost adds Speed again, and a third is refused', () => {
  const tune = (pack) => Object.assign(pack.numbers.activation, { boosts: 2, quickActions: 3 });
  const { game, R } = skirmish('R . B', { tune });
  const mp = () => game.state.frames[0].mp;
  const speed = mp();
  R.do('boost');
  R.do('boost');
  expect(mp()).toBe(3 * speed);
  expect(() => R.do('boost')).toThrow(/cannot be taken again/);
});
