import { expect, test } from 'vitest';
import { talliesOf } from '../../../src/sim/studies/fixed';
import { portionPlayer } from '../../../src/sim/studies/portionPlayer';
import { addTally, playPairs } from '../../../src/sim/tally';
import { raceBatch, raceTrials } from '../../support/toyTrials';

const BATCHES = [raceBatch('hare', 'tortoise', { games: 61 }), raceBatch('hare', 'hare', { games: 61 })];
const WHOLE = BATCHES.map((batch) => playPairs(raceTrials, batch, 0, 31));
const plan: any = { batches: () => BATCHES };
const play = async (portions) => portionPlayer(raceTrials)(portions);

test('every batch has as many games as the others at each report', async () => {
  const seen: number[][] = [];
  const report = (tallies) => seen.push(tallies.map(({ pairs }) => pairs));
  expect(await talliesOf(plan).run(BATCHES[0], { play, report })).toEqual(WHOLE);
  expect(seen).toEqual([8, 16, 24, 31].map((pairs) => [pairs, pairs]));
});

test.each([3, 40])('%i shards add up to the whole, in tallies and in games', async (count) => {
  const shards = Array.from({ length: count }, (_, at) => talliesOf(plan, { index: at + 1, count }));
  const played = await Promise.all(shards.map((shard) => shard.run(BATCHES[0], { play, report() {} })));
  expect(BATCHES.map((_, at) => played.map((tallies) => tallies[at]).reduce(addTally))).toEqual(WHOLE);
  expect(shards.reduce((games, shard) => games + shard.gamesIn(BATCHES[0]), 0)).toBe(122);
});
