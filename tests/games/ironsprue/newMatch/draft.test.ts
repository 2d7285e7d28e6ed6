import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { SIDES } from '../../../../src/engine/core/sides';
import { rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { afterBots } from '../../../../src/games/ironsprue/newMatch/draft/botPicks';
import {
  dealDraft,
  openPlaces,
  pickerAt,
  rosterOf,
  sideToPick,
} from '../../../../src/games/ironsprue/newMatch/draft/draft';
import { BOT_SECOND } from '../../../support/matches';
import { samplePack } from '../../../support/samplePack';

const bots = (...names) => names.map((bot) => ({ kind: 'bot', bot })) as any;
const capped = (pack, teamCap) => ({ ...pack, numbers: { ...pack.numbers, game: { ...pack.numbers.game, teamCap } } });
const ownPilots = samplePack.pilots.filter(({ id }) => samplePack.kits.some(({ pilot }) => pilot === id));

test.each([
  ['the standard pack', standardPack],
  ['a pack with no ready-made rosters', samplePack],
  ['a tight Team Cap', capped(samplePack, 175)],
  ['only four pilots', { ...samplePack, pilots: ownPilots }],
])('B1, B5: with %s, any draft ends in two legal rosters', (_, pack) => {
  for (const seed of ['a', 'b', 'c', 'd']) {
    const dice = seededDice(seed);
    const draft = afterBots(pack, dealDraft(pack, dice), bots('random', seed < 'c' ? 'random' : 'veteran'), dice);
    const rosters = SIDES.map((side) => rosterOf(draft, side));
    expect(rosters.map((roster) => [roster.length, rosterFaults(pack, roster)])).toEqual([
      [4, []],
      [4, []],
    ]);
    expect(new Set(rosters.flat().map(({ name }) => name)).size).toBe(8);
  }
});

test('the first side picks one, and then each picks two', () => {
  const draft = { pool: [], first: 1 as const, picks: [] };
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((pick) => pickerAt(draft, pick))).toEqual([1, 0, 0, 1, 1, 0, 0, 1]);
});

test('B1: a pick is barred if it would leave either side a pilot twice', () => {
  const draft = { pool: [...samplePack.kits, ...samplePack.kits], first: 0 as const, picks: [0, 1, 2] };
  expect(openPlaces(samplePack, draft)).toEqual([3, 5, 6, 7]);
});

test('a bot picks until it is the person’s turn', () => {
  const dice = seededDice('turn');
  const draft = afterBots(standardPack, { ...dealDraft(standardPack, dice), first: 1 }, BOT_SECOND, dice);
  expect([draft.picks.length, sideToPick(draft)]).toEqual([1, 0]);
});
