import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import type { Batch } from '../../src/sim/batch/batch';
import { blankOutcome } from '../../src/sim/batch/outcome';
import { wilson } from '../../src/sim/batch/statistics';
import { summaryOf } from '../../src/sim/batch/summary';
import { playPairs } from '../../src/sim/batch/tally';
import { EDIT_NAMES } from '../../src/store/lab/edit';
import { verdictOf } from '../../src/store/lab/verdict';
import { PACK } from '../support/pack';
import { batchOf } from './batches';

const duel = (games: number, more: Partial<Batch> = {}) =>
  batchOf({ bots: [{ name: 'veteran' }, { name: 'random' }], games, ...more });

/** The summary of a batch whose games are not played, but won by the first contender as `wins` says. */
const scripted = (batch: Batch, wins: (game: number, edition: number) => boolean) =>
  summaryOf(
    batch,
    playPairs(batch, 0, batch.games / 2, (_, game, edition) => ({
      ...blankOutcome(game, edition, 'field'),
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
  expect(verdictOf(batch, summary)?.headline).toBe(headline);
});

test('a fall in a weapon’s damage names the weapon that rose in its place', () => {
  const damage = (name: string, before: number, after: number) => {
    const difference = after - before;
    return {
      table: 'weaponDamage',
      id: name,
      name,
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
  expect(verdictOf(batch, summary)).toMatchObject({
    headline: 'Autocannon damage: down from 25.0 to 8.0',
    detail: expect.stringContaining('Rockets damage went up from 6.0 to 16.0.'),
  });
});
