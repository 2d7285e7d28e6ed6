import { expect, test } from 'vitest';
import { distance } from '../../../../src/engine/core/hex';
import { exchangeWorth } from '../../../../src/games/ironsprue/bots/veteran/exchange';
import { judgingFor, standingOf } from '../../../../src/games/ironsprue/bots/veteran/standing';
import { WEIGHTS } from '../../../../src/games/ironsprue/bots/veteran/weights';
import { judging } from '../../../../src/games/ironsprue/bots/veteran/worth';
import { type Setup, skirmish } from '../../../support/skirmish';
import { activation } from './activation';

const AHEAD: Setup = { score: [6, 0] };
const BEHIND: Setup = { score: [0, 6] };
const WORN = { left: { core: 2, head: 1, leftArm: 0, legs: 2, back: 0 } };

const chanceOf = (setup: Setup, layout = 'R', side: 0 | 1 = 0) =>
  standingOf(judging(skirmish(layout, setup).game, WEIGHTS), side).chance;

test('a level game is an even chance, and the two sides’ chances add up', () => {
  expect(chanceOf({ round: 3 })).toBeCloseTo(0.5);
  const setup: Setup = { round: 4, score: [5, 2], S: WORN };
  expect(chanceOf(setup) + chanceOf(setup, 'R', 1)).toBeCloseTo(1);
});

test('the same lead is safer the later it is', () => {
  const [early, middle, late] = [2, 5, 7].map((round) => chanceOf({ round, score: [2, 0] }));
  expect(early).toBeGreaterThan(0.5);
  expect(middle).toBeGreaterThan(early!);
  expect(late).toBeGreaterThan(middle!);
});

test('a side that leads on points with a wrecked team knows that it is losing', () => {
  const setup: Setup = { round: 3, score: [3, 0], R: WORN, S: WORN, T: WORN };
  expect(chanceOf(setup)).toBeLessThan(0.2);
  const [own, theirs] = judgingFor(skirmish('R', setup).game, WEIGHTS, 0).stakes;
  expect(own).toBeLessThan(theirs);
});

test('in the last round the zones that are held count as good as scored', () => {
  expect(chanceOf({ round: 7, score: [0, 1] }, 'Rz . . . . Sz . . . . Tz')).toBeGreaterThan(0.5);
});

test('on its last legs it covers itself with a lead, and goes all out for the hit when behind', () => {
  const play = (setup: Setup) =>
    activation(skirmish('Rz . . . . B', { round: 7, R: { left: { core: 3 } }, ...setup }).game);
  expect(play(AHEAD).types).toContain('prepare');
  expect(play(BEHIND).types).not.toContain('prepare');
  expect(play(BEHIND).types.some((type) => type === 'lockOn' || type === 'aimedShot')).toBe(true);
});

test('it runs hotter when behind than with a lead', () => {
  const heatsLeft = (setup: Setup) =>
    [0, 1, 2, 3, 4, 5].map(
      (heat) =>
        activation(skirmish('Rz . . . . B', { round: 5, R: { heat, leftHand: 'rifle' }, ...setup }).game).mech.heat,
    );
  const [ahead, behind] = [heatsLeft(AHEAD), heatsLeft(BEHIND)];
  expect(behind.filter((heat, at) => heat < ahead[at]!)).toEqual([]);
  expect(behind).not.toEqual(ahead);
});

test('it takes an even fight when behind, and not with a lead', () => {
  const fights = (setup: Setup) => {
    const { game } = skirmish('R . . B', { round: 4, R: { rightHand: 'sword' }, B: { rightHand: 'sword' }, ...setup });
    return activation(game).types.some((type) => type === 'charge' || type === 'melee');
  };
  expect([fights(AHEAD), fights(BEHIND)]).toEqual([false, true]);
});

test('a fight between equal blades is a loss to the one that is nearly dead', () => {
  const { game, R, B } = skirmish('R B', { R: { rightHand: 'sword', left: { core: 2 } }, B: { rightHand: 'sword' } });
  expect(exchangeWorth(judging(game, WEIGHTS), R.now, B.now)).toBeLessThan(0);
});

test('in the open the rusher closes in, the holder stays and the skirmisher backs off', () => {
  const { game, B } = skirmish('R . . . . . . B', { round: 3 });
  const gap = (name: 'rusher' | 'holder' | 'skirmisher') => distance(activation(game, name).mech.hex, B.now.hex);
  expect(gap('rusher')).toBeLessThan(4);
  expect(gap('holder')).toBe(7);
  expect(gap('skirmisher')).toBeGreaterThan(9);
});
