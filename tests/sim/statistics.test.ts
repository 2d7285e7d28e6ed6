import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { sum } from '../../src/engine/core/sum';
import type { Batch } from '../../src/games/ironsprue/trials/batch';
import {
  estimate,
  includes,
  meanInterval,
  moments,
  pairedDifference,
  type Ratio,
  wilson,
} from '../../src/sim/statistics';
import { blankOutcome } from '../../src/games/ironsprue/trials/outcome';
import { summaryOf } from '../../src/games/ironsprue/trials/summary';
import { playPairs } from '../../src/sim/tally';
import { EDIT_NAMES } from '../../src/games/ironsprue/lab/edit';
import { verdictOf } from '../../src/games/ironsprue/lab/verdict';
import { ironsprueTrials } from '../../src/games/ironsprue/trials/trials';
import { PACK } from '../support/pack';
import { batchOf } from '../games/ironsprue/trials/batches';

const duel = (games: number, more: Partial<Batch> = {}) =>
  batchOf({ bots: [{ name: 'veteran' }, { name: 'random' }], games, ...more });

/** The summary of a batch whose games are not played, but won by the first contender as `wins` says. */
const scripted = (batch: Batch, wins: (game: number, edition: number) => boolean) =>
  summaryOf(
    batch,
    playPairs(ironsprueTrials, batch, 0, batch.games / 2, (game, edition) => ({
      ...blankOutcome({ game, edition, failure: null, winner: null }, 'field'),
      ending: 'score',
      winner: wins(game, edition) ? 0 : 1,
    })),
  );

test("an interval is Wilson's", () => {
  expect(wilson(50, 100)).toEqual({ low: 0.4038, high: 0.5962 });
  expect(wilson(0, 10)).toEqual({ low: 0, high: 0.2775 });
  expect(wilson(0, 0)).toEqual({ low: 0, high: 1 });
});

test('pairs whose games always agree count as half as many games', () => {
  const [first] = scripted(duel(200), (game) => game <= 100).contenders;
  expect(first).toMatchObject({ games: 200, ...wilson(50, 100) });
});

test('of batches between equals, about one in twenty is called more than noise', () => {
  const luck = seedrandom.alea('equals');
  const batch = duel(60, { against: PACK });
  const runs = Array.from({ length: 200 }, () => scripted(batch, () => luck() < 0.5));
  const leads = runs.filter(({ contenders }) => !contenders[0].noise);
  const changes = runs.filter(({ comparison }) => !comparison!.changes.find(({ table }) => table === 'wins')!.noise);
  for (const { length } of [leads, changes]) {
    expect(length).toBeGreaterThan(1);
    expect(length).toBeLessThan(20);
  }
});

test('with draws, a lead is noise just when the interval shown includes an even record', () => {
  const batch = duel(200);
  for (const won of [30, 45, 50, 55, 70]) {
    const tally = playPairs(ironsprueTrials, batch, 0, 100, (game, edition) => {
      const lot = (game * 37) % 200;
      return {
        ...blankOutcome({ game, edition, failure: null, winner: null }, 'field'),
        winner: lot < won ? 0 : lot < 100 ? 1 : null,
      };
    });
    const { contenders, verdict } = summaryOf(batch, tally);
    const { low, high, even, noise } = contenders[0];
    expect([even, noise, low <= even && even <= high]).toEqual([0.25, Math.abs(won - 50) < 10, noise]);
    if (won === 55) expect(verdict).toContain('where 25.0% is even');
  }
});

type Draw = (luck: () => number) => [Ratio, Ratio];
const wins = (luck: () => number, chance: number): Ratio => [Number(luck() < chance) + Number(luck() < chance), 2];
const NONE: Ratio = [0, 0];
const skewed = (luck: () => number, mean: number): Ratio => [Math.round(-mean * Math.log(luck() * luck())), 2];

/** One pair of games under both packs, and the true difference. */
const WORLDS: Record<string, [of: 'means' | 'shares', truth: number, Draw]> = {
  'even win rates': ['shares', 0, (luck) => [wins(luck, 0.5), wins(luck, 0.5)]],
  'a landslide': ['shares', -0.9, (luck) => [wins(luck, 0.95), wins(luck, 0.05)]],
  'a rare ending': ['shares', 0.06, (luck) => [wins(luck, 0.02), wins(luck, 0.08)]],
  'a kit that is seldom fielded alone': [
    'shares',
    0.3,
    (luck) => (luck() < 0.3 ? [wins(luck, 0.4), wins(luck, 0.7)] : [NONE, NONE]),
  ],
  'an edit that seldom turns a pair': [
    'shares',
    0.05,
    (luck) => {
      const before = wins(luck, 0.5);
      return [before, luck() < 0.1 ? [2, 2] : before];
    },
  ],
  'an action that comes in bursts': [
    'shares',
    0.05,
    (luck) => [
      [luck() < 0.5 ? 10 : 0, 100],
      [luck() < 0.5 ? 20 : 0, 100],
    ],
  ],
  'skewed damage': ['means', 5, (luck) => [skewed(luck, 10), skewed(luck, 15)]],
};

test.each(Object.entries(WORLDS))(
  'the interval of a change is possible, agrees with its verdict and holds the truth 19 times in 20: %s',
  (name, [of, truth, draw]) => {
    const luck = seedrandom.alea(name);
    for (const pairs of [1, 3, 5, 10, 25, 100]) {
      const found = Array.from({ length: 1000 }, () => {
        const each = Array.from({ length: pairs }, () => moments(...draw(luck)));
        return pairedDifference(
          each[0]!.map((_, at) => sum(each.map((values) => values[at]!))),
          of,
        );
      }).filter((change) => change !== null);
      const bounded = found.filter((change) => change.low !== null);
      expect(bounded.length).toBe(of === 'means' && pairs < 5 ? 0 : found.length);
      const limit = of === 'shares' ? 1 : Infinity;
      const isSound = ({ low, high, difference, noise }: (typeof bounded)[number]) =>
        -limit <= low && low <= difference && difference <= high && high <= limit && noise === (low <= 0 && high >= 0);
      expect(bounded.filter((change) => !isSound(change))).toEqual([]);
      const missed = bounded.filter((change) => !includes(change, truth)).length / found.length;
      expect(missed, `${pairs} pairs`).toBeLessThan(0.07);
      if (pairs === 100) expect(missed, 'no wider than it need be').toBeGreaterThan(0.01);
    }
  },
);

test('a landslide in 20 games is more than noise, and 2 games can show nothing', () => {
  const change = (games: number) =>
    scripted(duel(games, { against: PACK }), (_, edition) => edition === 0).comparison!.changes.find(
      ({ table }) => table === 'wins',
    );
  expect(change(20)).toMatchObject({ difference: -1, low: -1, noise: false });
  expect(change(2)).toMatchObject({ difference: -1, low: -1, noise: true });
});

test('the interval of a rare weapon’s damage stays above zero', () => {
  const each = [30, 0, 0, 0, 0, 0, 0, 0, 0, 0].map((damage) => moments([damage, 2]));
  const sums = each[0]!.map((_, at) => sum(each.map((values) => values[at]!)));
  const { low, margin } = meanInterval(estimate(sums, 0));
  expect(margin).toBeCloseTo(2.262 * 1.5, 2);
  expect(low).toBeGreaterThan(0);
});

test('luck that two packs share cancels, so a small change shows', () => {
  const batch = duel(400, { against: PACK });
  const { contenders, against, comparison } = scripted(batch, (game, edition) => game % 40 < 20 + 2 * edition);
  expect(against!.contenders[0].low).toBeLessThan(contenders[0].high);
  expect(comparison!.changes.find(({ table }) => table === 'wins')).toMatchObject({ difference: 0.05, noise: false });
});

test.each([
  [70, 'The edit helps'],
  [55, 'No clear difference'],
  [30, 'The edit hurts'],
])('%i wins in 100 after an edit: %s', (won, headline) => {
  const rosters = EDIT_NAMES.map((name) => ({ name, mechs: PACK.kits })) as Batch['rosters'];
  const batch = batchOf({ rosters, games: 100 });
  const summary = scripted(batch, (game) => (game * 37) % 100 < won);
  expect(verdictOf({ batch, summary })?.headline).toBe(headline);
});

test('a fall in a weapon’s damage names the weapon that rose in its place', () => {
  const damage = (name: string, before: number, after: number) => {
    const difference = after - before;
    return {
      table: 'weaponDamage',
      id: name,
      name,
      figure: `weaponDamage.${name}`,
      title: `${name} damage`,
      kind: 'mean' as const,
      minor: false,
      before,
      after,
      difference,
      low: difference - 1,
      high: difference + 1,
      noise: false,
    };
  };
  const changes = [damage('Rockets', 6, 16), damage('Knife', 13, 1), damage('Autocannon', 25, 8)];
  const batch = duel(2);
  const summary = { ...scripted(batch, () => true), comparison: { edits: [], untried: [], verdict: '', changes } };
  expect(verdictOf({ batch, summary })).toMatchObject({
    headline: 'Autocannon damage: down from 25.0 to 8.0',
    detail: expect.stringContaining('Rockets damage went up from 6.0 to 16.0.'),
  });
});
