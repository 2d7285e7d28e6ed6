import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { whyNoWalk } from '../../../../src/games/ironsprue/bench/drive/course';
import { costText } from '../../../../src/games/ironsprue/table/board/Callouts';
import { draftActivation } from '../../../../src/games/ironsprue/table/draft/activation';
import { reachAfter, walkThrough } from '../../../../src/games/ironsprue/table/draft/walk';
import { skirmish } from '../../../support/skirmish';

const at = (step: number) => hexAt(6 + step, 8);

function runner(boosts: number) {
  const { game } = skirmish('B R', {
    origin: [5, 8],
    tune: (pack) => Object.assign(pack.numbers.activation, { boosts }),
  });
  return { pack: game.pack, state: game.state };
}

test('a route takes as few Boosts as it needs, and a second in the same plan', () => {
  const scene = runner(2);
  expect([5, 6, 10, 11, 15, 16].map((step) => walkThrough(scene, [at(step)])?.boosts)).toEqual([
    0,
    1,
    1,
    2,
    2,
    undefined,
  ]);
  const draft = draftActivation(scene, { stops: [at(12)], chargeStops: [], addingWaypoint: false }, null);
  expect(draft.commands.map(({ type }) => type)).toEqual(['boost', 'boost', 'move']);
  expect([draft.label, costText(draft.walk!)]).toEqual(['Boost twice and Move', '12 of 15 MP, with 2 Boosts']);
  expect(reachAfter(scene, [], false).far.map((hexes) => hexes.includes(at(15)))).toEqual([false, true]);
  expect(whyNoWalk(scene, [at(16)]).message).toBe('That route costs 16 MP. R has 5, and 2 Boosts add 10.');
});

test('a pack with one Boost plans and outlines only one', () => {
  const scene = runner(1);
  expect(walkThrough(scene, [at(11)])).toBeUndefined();
  expect(reachAfter(scene, [], false).far).toHaveLength(1);
});
