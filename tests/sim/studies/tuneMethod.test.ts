import alea from 'seedrandom/lib/alea.js';
import { describe, expect, test } from 'vitest';
import { type Knob, sizeOf, startOf } from '../../../src/sim/studies/tune/knobs';
import { findChange } from '../../../src/sim/studies/tune/method';

// Made-up models with known answers. Each figure is a share, with the noise of as many coin tosses as there are games.

interface Figure {
  least?: number;
  most?: number;
  truth: (values: number[]) => number;
}

const knob = (now: number, low: number, high: number): Knob => ({
  values: Array.from({ length: high - low + 1 }, (_, at) => low + at),
  now: now - low,
});

function normal(seed: string) {
  const next = alea(seed);
  return Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next());
}

async function tuned(
  knobs: Knob[],
  figures: Figure[],
  seed: string,
  pairs = 2000,
  isSound: (values: number[]) => boolean = () => true,
) {
  const valuesAt = (point: readonly number[]) => point.map((place, at) => knobs[at]!.values[place]!);
  const spans: number[][] = [];
  let spent = 0;
  const point = await findChange(
    {
      knobs,
      isSound: (each) => isSound(valuesAt(each)),
      async measure(points, [from, to]) {
        spans.push([from, to]);
        spent += points.length * (to - from);
        expect(points.map(valuesAt).every(isSound)).toBe(true);
        return points.map((each) =>
          figures.map(({ truth, ...limits }, at) => {
            const share = truth(valuesAt(each));
            const error = Math.sqrt((share * (1 - share)) / (2 * (to - from)));
            const luck = 0.5 * normal(`${seed} ${at} ${from}`) + 0.866 * normal(`${seed} ${at} ${from} ${each}`);
            return { id: String(at), ...limits, value: share + error * luck, error };
          }),
        );
      },
    },
    { pairs, freshGames: pairs, seed },
    () => {},
  );
  const values = valuesAt(point);
  const meets = figures.every(({ truth, least = 0, most = 1 }) => truth(values) >= least && truth(values) <= most);
  return { point, values, meets, size: sizeOf(knobs, point), spent, spans };
}

const SEEDS = Array.from({ length: 20 }, (_, at) => `seed ${at}`);
const onSeeds = (knobs: Knob[], figures: Figure[]) => Promise.all(SEEDS.map((seed) => tuned(knobs, figures, seed)));
const howMany = <T>(runs: T[], holds: (run: T) => boolean) => runs.filter(holds).length;

const steady = (share: number): Figure => ({ least: 0.4, most: 0.6, truth: () => share });

describe('tuning a made-up model', () => {
  test('finds a change that meets the aim, close to the smallest, and leaves idle numbers alone', async () => {
    // The smallest change that meets it is 20 → 28.
    const survival: Figure = { least: 0.35, truth: ([hull]) => 0.23 + 0.016 * (hull! - 20) };
    const runs = await onSeeds([knob(20, 10, 40), knob(6, 3, 9), knob(10, 5, 15)], [survival, steady(0.5)]);
    expect(howMany(runs, ({ meets }) => meets)).toBeGreaterThanOrEqual(19);
    expect(howMany(runs, ({ values }) => values[0]! <= 30)).toBeGreaterThanOrEqual(18);
    expect(howMany(runs, ({ values }) => values[1] === 6 && values[2] === 10)).toBeGreaterThanOrEqual(17);
  });

  test('follows a curve', async () => {
    // It is met from 25 to 35 only, and a straight line through the whole range would be nearly level.
    const peak: Figure = { least: 0.45, truth: ([hull]) => 0.2 + 0.35 * Math.exp(-(((hull! - 30) / 9) ** 2)) };
    const runs = await onSeeds([knob(15, 10, 50)], [peak]);
    expect(howMany(runs, ({ meets, values }) => meets && values[0]! <= 28)).toBeGreaterThanOrEqual(18);
  });

  test('makes up with one number for what another breaks', async () => {
    const survival: Figure = { least: 0.35, truth: ([hull]) => 0.23 + 0.016 * (hull! - 20) };
    const wins: Figure = { most: 0.55, truth: ([hull, gun]) => 0.5 + 0.015 * (hull! - 20) + 0.04 * (gun! - 8) };
    const runs = await onSeeds([knob(20, 10, 40), knob(8, 3, 12)], [survival, wins]);
    expect(howMany(runs, ({ meets, values }) => meets && values[1]! < 8)).toBeGreaterThanOrEqual(19);
    expect(howMany(runs, ({ values }) => values[0]! <= 31 && values[1]! >= 4)).toBeGreaterThanOrEqual(18);
  });

  test('of two numbers that would do, moves the one that has less far to go', async () => {
    const survival: Figure = { least: 0.35, truth: ([a, b]) => 0.25 + 0.006 * (a! - 20) + 0.025 * (b! - 20) };
    const runs = await onSeeds([knob(20, 14, 45), knob(20, 14, 30)], [survival]);
    expect(howMany(runs, ({ meets, values }) => meets && values[0]! <= 21)).toBeGreaterThanOrEqual(18);
  });

  test('gives the nearest miss if nothing in range will do', async () => {
    const survival: Figure = { least: 0.6, truth: ([hull]) => 0.23 + 0.016 * (hull! - 20) };
    const runs = await onSeeds([knob(20, 14, 28), knob(6, 3, 9)], [survival]);
    expect(howMany(runs, ({ values }) => values[0]! >= 27)).toBeGreaterThanOrEqual(18);
    expect(howMany(runs, ({ values }) => values[1] === 6)).toBeGreaterThanOrEqual(16);
  });

  test('changes nothing if the aims are met, though a change would meet them more safely', async () => {
    const knobs = [knob(20, 10, 40), knob(6, 3, 9)];
    const comebacks: Figure = { least: 0.25, truth: ([hull]) => 0.265 + 0.01 * (hull! - 20) };
    const runs = await onSeeds(knobs, [comebacks, steady(0.45), steady(0.5)]);
    expect(howMany(runs, ({ point }) => point.join() === startOf(knobs).join())).toBeGreaterThanOrEqual(19);
  });

  test('on a small budget, tries the lesser change before it settles for the safer', async () => {
    const rare: Figure = { most: 0.6, truth: ([rounds]) => [0.002, 0.01, 0.999][rounds! - 1]! };
    const runs = await Promise.all(SEEDS.map((seed) => tuned([knob(3, 1, 3)], [rare], seed, 32)));
    expect(howMany(runs, ({ values }) => values[0] === 2)).toBe(SEEDS.length);
  });

  test('stops early if the aims are plainly met', async () => {
    const { size, spent } = await tuned([knob(20, 10, 40)], [{ least: 0.2, truth: () => 0.5 }], 'plain');
    expect([size, spent]).toEqual([0, 280]);
  });

  test('never plays or offers an unsound pack', async () => {
    const survival: Figure = { least: 0.35, truth: ([a, b]) => 0.23 + 0.02 * (a! - 20) + 0.01 * (b! - 20) };
    const isSound = ([a, b]: number[]) => a! <= b! + 2;
    const { values, meets } = await tuned([knob(20, 14, 32), knob(20, 14, 32)], [survival], 'sound', 2000, isSound);
    expect([isSound(values), meets]).toEqual([true, true]);
  });

  test.each([0, 1, 7, 13, 40, 333])(
    'keeps within a budget of %i pairs, and plays no seed in two rounds',
    async (pairs) => {
      const { spent, spans } = await tuned([knob(20, 10, 40), knob(6, 3, 9)], [steady(0.2)], 'small', pairs);
      expect(spent).toBeLessThanOrEqual(pairs);
      expect(spans.every(([from, to], at) => from === (spans[at - 1]?.[1] ?? 0) && to! > from!)).toBe(true);
    },
  );
});
