import { expect, test } from 'vitest';
import { sum } from '../../../src/engine/core/sum';
import type { Unit } from '../../../src/sim/search/catalogue';
import type { SearchFindings } from '../../../src/sim/search/findings';
import { detailOf } from '../../../src/sim/search/words';
import { gapBetween, includes, wilson } from '../../../src/sim/statistics';
import { catalogue, opponent, type Played, questionOf, searched, study } from './model';

const gamesIn = (played: Played[]) => 2 * sum(played.map(({ pairs: [from, to] }) => to - from));
const restsOn = ({ choices }: SearchFindings) =>
  choices!
    .filter(({ drop, noise }) => !noise && drop > 0.2)
    .map(({ id }) => id)
    .sort();
const withCoat = ({ coat }: Unit) => (coat === 'coat3' ? 0.9 : 0.3);

test.each(['a', 'b', 'c'])('an overpowered item is found, and named as the cause (seed %s)', async (seed) => {
  const { units, findings } = await searched(withCoat, { seed });
  expect(units.map(({ coat }) => coat)).toEqual(['coat3', 'coat3']);
  expect(findings.fresh!.winRate).toBeGreaterThan(0.8);
  expect(restsOn(findings)).toEqual(['coat3']);
  expect(findings.choices![0]).toMatchObject({ kind: 'coat', name: 'coat 3', copies: 2 });
});

// Nothing leads to such a pair, so a search misses it if it never comes up by chance.
test('so, on nearly every seed, are two items that are strong only together, and weak apart', async () => {
  const chance = ({ hat, boots }: Unit) => [0.35, 0.3, 0.92][Number(hat === 'hat2') + Number(boots === 'boots4')];
  const searches = await Promise.all([...'abcdefgh'].map((seed) => searched(chance, { seed })));
  const found = searches.filter(({ units }) => units.every((unit) => chance(unit) > 0.9));
  expect(found.length).toBeGreaterThanOrEqual(6);
  for (const { findings } of found) expect(restsOn(findings)).toEqual(['boots4', 'hat2']);
});

test('so is an item that is strong only in both hands', async () => {
  const { findings } = await searched(({ right, left }) => (right === 'tool4' && left === 'tool4' ? 0.92 : 0.3));
  expect(findings.choices![0]).toMatchObject({ id: 'tool4', copies: 4, noise: false });
});

test('no illegal roster is played, however strong it would be', async () => {
  const { played } = await searched(
    ({ hat, boots }) => 0.1 + 0.4 * Number(hat === 'hat5') + 0.4 * Number(boots === 'boots5'),
  );
  expect(played.flatMap(({ batch }) => batch.first.units).filter((unit) => !catalogue.canFinish(unit, []))).toEqual([]);
});

test('where all rosters are equal, the win rate is not flattered by the choice of a lucky one', async () => {
  const seeds = Array.from({ length: 20 }, (_, at) => `even ${at}`);
  const found = await Promise.all(
    seeds.map(async (seed) => (await searched(() => 0.5, { games: 400, seed })).findings),
  );
  expect(sum(found.map(({ fresh }) => fresh!.winRate!)) / seeds.length).toBeCloseTo(0.5, 1);
  expect(found.filter(({ fresh }) => includes(fresh!, 0.5)).length).toBeGreaterThanOrEqual(17);
  expect(found.filter(({ choices }) => choices![0].noise).length).toBeGreaterThanOrEqual(17);
});

test('a search that finds only losers says so', async () => {
  const { findings } = await searched(() => 0.1, { games: 400 });
  expect(detailOf(findings)).toContain('It loses more than it wins');
});

test('no game is played twice, and the fresh games are the winner’s alone, after all that chose it', async () => {
  const { played, findings } = await searched(withCoat);
  const pairs = played.flatMap(({ batch, pairs: [from, to] }) =>
    Array.from({ length: to - from }, (_, at) => `${batch.seed} ${from + at}`),
  );
  expect(new Set(pairs).size).toBe(pairs.length);
  const fresh = played.filter(({ batch }) => batch.seed === 'toy/fresh');
  expect(fresh.map(({ batch }) => batch.first)).toEqual([findings.roster]);
  expect(findings.fresh!.games).toBe(gamesIn(fresh));
  expect(played.findLastIndex(({ batch }) => batch.seed === 'toy/search')).toBeLessThan(played.indexOf(fresh[0]));
});

test.each([
  [20, 1],
  [21, 2],
  [64, 8],
  [333, 3],
  [1000, 7],
  [3001, 1],
])('a budget of %i games against %i rosters is kept to, and mostly used', async (games, count) => {
  const opponents = Array.from({ length: count }, (_, at) => opponent(`Number ${at}`));
  const { played, findings } = await searched(withCoat, { games, opponents });
  expect(gamesIn(played)).toBeLessThanOrEqual(games);
  expect(gamesIn(played)).toBeGreaterThanOrEqual(0.85 * games);
  const each = findings.fresh!.games / count;
  expect(findings.fresh!.opponents).toMatchObject(opponents.map(({ name }) => ({ name, games: each })));
});

test('a roster must beat all its opponents, and not just one', async () => {
  const chance = ({ hat }: Unit, against: string) =>
    hat === 'hat1' ? 0.8 : hat === 'hat2' && against === 'A' ? 1 : 0.2;
  const { units } = await searched(chance, { opponents: [opponent('A'), opponent('B')] });
  expect(units.map(({ hat }) => hat)).toEqual(['hat1', 'hat1']);
});

test('a search that is cancelled keeps its best so far, with no win rate until its fresh games are in', async () => {
  const early = await searched(withCoat, {}, ({ pairs }) => pairs[0] > 400);
  expect(early.reports.length).toBeGreaterThan(3);
  expect(early.units[0].coat).toBe('coat3');
  expect(early.findings).toMatchObject({ fresh: null, choices: null });
  const { headline, text, figures } = study.account(questionOf({}), early.findings);
  expect([headline, figures]).toEqual(['The best so far, not confirmed', []]);
  expect(text).not.toContain('%');

  const late = await searched(withCoat, {}, ({ batch }) => batch.seed === 'toy/undone');
  expect(late.findings).toMatchObject({ fresh: { games: 200 }, choices: null });
});

test('a gap between two shares has the interval that Newcombe gives for 56 of 70 and 48 of 80', () => {
  const share = (count: number, of: number) => ({ value: count / of, ...wilson(count, of) });
  const { gap, low, high } = gapBetween(share(56, 70), share(48, 80));
  expect([gap, low, high]).toEqual([0.2, expect.closeTo(0.0524, 3), expect.closeTo(0.3339, 3)]);
});
