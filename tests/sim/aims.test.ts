import { expect, test } from 'vitest';
import type { Aim } from '../../src/engine/core/aims';
import { balanceAims, judgeAims } from '../../src/sim/aims';
import type { BatchOf } from '../../src/sim/batch';
import { actionShares, perGame } from '../../src/sim/commonFigures';
import type { Figures } from '../../src/sim/figures';
import { moments, type Ratio } from '../../src/sim/statistics';
import { addTally, emptyTally, keyOf, type Tally } from '../../src/sim/tally';

const figures: Figures = {
  groups: () => [perGame({ kills: 'Kills' }), actionShares({ walk: 'Walk', fire: 'Fire', hide: 'Hide' })],
  standardAims: [{ figure: 'perGame.kills', least: 2 }],
};

const batchWith = (aims?: Aim[], more = {}): BatchOf => ({
  pack: { name: 'Mine', aims },
  bots: [{ name: 'a' }, { name: 'b' }],
  games: 2,
  seed: '1',
  ...more,
});

/** Walk is 30% of actions and Fire 70%. Nobody could Hide. A game has 1.5 kills. */
function tallyOf(pairs: number): Tally {
  const tally = emptyTally();
  for (let pair = 0; pair < pairs; pair++) {
    const both = (ratio: Ratio) => moments(ratio, ratio);
    const ratios = {
      [keyOf('perGame', 'kills')]: both([pair % 2 === 0 ? 2 : 4, 2]),
      [keyOf('actions', 'walk')]: both([3, 10]),
      [keyOf('actions', 'fire')]: both([7, 10]),
    };
    addTally(tally, { ...emptyTally(), pairs: 1, ratios });
  }
  return tally;
}

const judged = (aim: Aim, pairs: number) => judgeAims(figures, batchWith([aim]), tallyOf(pairs))[0]!;

test.each([
  [{ figure: 'actions.walk', least: 0.25 }, 2, true, 'unclear'],
  [{ figure: 'actions.walk', least: 0.25 }, 100, true, 'met'],
  [{ figure: 'actions.walk', least: 0.35 }, 2, false, 'unclear'],
  [{ figure: 'actions.walk', least: 0.35 }, 100, false, 'missed'],
  [{ figure: 'actions.walk', most: 0.3 }, 100, true, 'unclear'],
  [{ figure: 'actions.walk', most: 0.3, exclusive: true }, 100, false, 'unclear'],
  [{ figure: 'actions.hide', most: 0.3 }, 100, null, 'unclear'],
  [{ figure: 'perGame.kills', least: 9 }, 4, false, 'unclear'],
  [{ figure: 'perGame.kills', least: 1, most: 2 }, 100, true, 'met'],
  [{ figure: 'actions', least: 0.2, most: 0.8 }, 100, true, 'met'],
  [{ figure: 'actions', least: 0.2, most: 0.71 }, 100, true, 'unclear'],
  [{ figure: 'actions.fire', most: 0.67 }, 100, false, 'missed'],
  [{ figure: 'actions', most: 0.67 }, 100, false, 'unclear'],
  [{ figure: 'actions', least: 0.3, most: 0.6 }, 100, false, 'missed'],
])('%j after %i pairs is met: %s by its value, and %s by its interval', (aim, pairs, met, reading) => {
  expect(judged(aim, pairs)).toMatchObject({ met, reading });
});

test('each figure of a group has its distance from the aim, the farthest first', () => {
  const { judged: each } = judged({ figure: 'actions', least: 0.25, most: 0.6 }, 100);
  expect(each.map(({ figure, distance }) => [figure.id, distance])).toEqual([
    ['actions.fire', 0.1],
    ['actions.walk', -0.05],
  ]);
  expect(each[0]!.error).toBeCloseTo(Math.sqrt((0.7 * 0.3) / 1000), 3);
});

test('results give an aim in words, and name the figures of a group that miss', () => {
  const batch = batchWith([{ figure: 'actions', least: 0.4, most: 0.8 }]);
  expect(balanceAims(figures, batch, tallyOf(100), 0)).toMatchObject([
    { name: 'The share of each action', aim: '40–80%', found: '30.0% to 70.0%', outside: ['Walk 30.0%'] },
  ]);
});

test('a pack with no aims has the standard ones, and one with an empty list has none', () => {
  expect(balanceAims(figures, batchWith(), tallyOf(10), 0)).toMatchObject([{ aim: 'at least 2', found: '1.50' }]);
  expect(balanceAims(figures, batchWith([]), tallyOf(10), 0)).toEqual([]);
});

test('the aims of the second pack judge the first as well', () => {
  const batch = batchWith(undefined, { against: { name: 'Later', aims: [{ figure: 'actions.fire', most: 0.5 }] } });
  for (const edition of [0, 1] as const) {
    expect(judgeAims(figures, batch, tallyOf(50), edition)).toMatchObject([{ name: 'Use of Fire', reading: 'missed' }]);
  }
});

test('an aim that is meant for another mode is left out', () => {
  const aims = ['duel', 'career'].map((mode) => ({ figure: 'perGame.kills', least: 1, mode }));
  expect(judgeAims(figures, batchWith(aims, { mode: 'duel' }), tallyOf(10))).toMatchObject([{ aim: aims[0] }]);
});
