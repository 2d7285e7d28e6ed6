import { expect, test } from 'vitest';
import { portionPlayer } from '../../../src/sim/studies/portionPlayer';
import { portionPool } from '../../../src/sim/studies/portionPool';
import { Cancelled } from '../../../src/sim/studies/study';
import { playPairs } from '../../../src/sim/tally';
import { RACE_PACK } from '../../support/toyGame';
import { raceBatch, raceTrials } from '../../support/toyTrials';

const PORTIONS = [
  { batch: raceBatch('hare', 'tortoise'), pairs: [0, 11] },
  { batch: raceBatch('hare', 'hare'), pairs: [4, 4] },
  { batch: raceBatch('tortoise', 'hare', { against: RACE_PACK, games: 60 }), pairs: [7, 30] },
];

function worker(trials = raceTrials) {
  const play = portionPlayer(trials);
  return { run: async (portions) => play(structuredClone(portions)), stop() {} };
}

test.each([1, 2, 7])(
  '%i workers give each portion the tally that one loop would, and count its games',
  async (size) => {
    let games = 0;
    const { play } = portionPool(worker, size, (more) => (games += more));
    expect(await play(PORTIONS)).toEqual(PORTIONS.map(({ batch, pairs }) => playPairs(raceTrials, batch, ...pairs)));
    expect(games).toBe(21 + 2 * 46);
  },
);

test('a pool that is stopped cancels what it is playing, and all that it is asked later', async () => {
  const pool = portionPool(worker, 2, () => void pool.stop());
  await expect(pool.play(PORTIONS)).rejects.toBeInstanceOf(Cancelled);
  await expect(pool.play(PORTIONS)).rejects.toBeInstanceOf(Cancelled);
});

test('a worker plays equal packs as one object, so that the engine’s caches last from job to job', async () => {
  const packs = new Set();
  const begin = (batch, pack, game) => (packs.add(pack), raceTrials.begin(batch, pack, game));
  await portionPool(
    () => worker({ ...raceTrials, begin }),
    1,
    () => {},
  ).play(PORTIONS);
  expect([...packs]).toEqual([RACE_PACK]);
});
