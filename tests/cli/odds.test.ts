import { expect, test } from 'vitest';
import { sum } from '../../src/engine/core/sum';
import { call } from './call';

/** Worked out apart from the engine: flags, any hit, any critical, mean damage. */
const CASES: [string, number, number, number][] = [
  ['--accuracy=3 --evasion=10 --dice=0 --shots=1 --pen=1 --armor=4 --damage=1d6+1', 0.7, 0.008333333333, 2.5875],
  ['--accuracy=3 --evasion=7 --dice=1 --shots=3 --pen=1 --armor=5 --damage=1d6+1', 0.999729166667, 0, 9.24375],
  [
    '--accuracy=2 --evasion=12 --dice=-2 --shots=3 --pen=1 --armor=4 --damage=1d6+1',
    0.684607638889,
    0.02479224537,
    3.652777777778,
  ],
  [
    '--accuracy=2 --evasion=12 --dice=-2 --shots=3 --pen=1 --armor=4 --damage=1d6+1 --enraged',
    0.781224131944,
    0.032609835552,
    4.815108058449,
  ],
  ['--accuracy=0 --evasion=30 --dice=0 --shots=1 --pen=0 --armor=9 --damage=2d6', 0.05, 0, 0.19375],
  [
    '--accuracy=9 --evasion=2 --dice=3 --shots=2 --pen=4 --armor=3 --damage=3d6+1 --enraged',
    0.999875,
    0.892986111111,
    22.9151875,
  ],
];

const PLAIN = '--accuracy 3 --evasion 10 --pen 1 --armor 4 --damage 1d6+1';
const odds = (flags: string) => call('odds', ...flags.split(' '));

test.each(CASES)('odds %s', async (flags, anyHit, anyCritical, meanDamage) => {
  const { code, out, err } = await odds(`${flags} --json`);
  expect({ code, err }).toEqual({ code: 0, err: '' });
  const result = JSON.parse(out);
  expect(result).toMatchObject({
    anyHit: expect.closeTo(anyHit, 10),
    anyCritical: expect.closeTo(anyCritical, 10),
    meanDamage: expect.closeTo(meanDamage, 10),
  });
  expect(sum(result.damage)).toBeCloseTo(1, 10);
});

test('without --json the odds are a table', async () => {
  const { out } = await odds(PLAIN);
  expect(out).toMatch(/^At least one hit +70\.00%\nAt least one critical +0\.83%\nMean damage +2\.59\n/);
  expect(out).toMatch(/\n +0 +30\.00%\n/);
});

test('the table never rounds to certainty or to nothing', async () => {
  const { out } = await odds(`${PLAIN} --shots 12`);
  expect(out).toContain('>99.99%');
  expect(out).toContain('<0.01%');
});

test('numbers and dice may be written as people write them', async () => {
  expect(await odds(`${PLAIN} --dice −1 --damage D6+1 --accuracy +3`)).toEqual(await odds(`${PLAIN} --dice -1`));
});

test('the largest volley allowed is answered exactly', async () => {
  const { out } = await odds(`${PLAIN} --shots 12 --damage 4d20+3 --dice 20 --enraged --json`);
  const { damage } = JSON.parse(out);
  expect(damage).toHaveLength(12 * 83 + 1);
  expect(sum(damage)).toBeCloseTo(1, 10);
});

test.each([
  [`${PLAIN} --shots 0`, /--shots.*whole number from 1 to 12/],
  [`${PLAIN} --shots 2.5`, /--shots.*whole number/],
  [`${PLAIN} --armor 1e1`, /--armor.*whole number/],
  [`${PLAIN} --accuracy=`, /--accuracy.*whole number/],
  [`${PLAIN} --damage lots`, /--damage.*dice such as 2d6\+1/],
  [`${PLAIN} --shots 12 --damage 12d20+99`, /could do 4068 damage, and the limit is 1000/],
  [`${PLAIN} --armour 4`, /unknown option '--armour'/],
  ['--accuracy 3', /required option '--evasion/],
])('odds %s is a wrong call', async (flags, message) => {
  expect(await odds(flags)).toEqual({ code: 2, out: '', err: expect.stringMatching(message) });
});
