import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { centreOf, HEX_RADIUS } from '../../../../src/games/ironsprue/board/layout';
import { rangeLabelPlace, clearPlace, shiftOf } from '../../../../src/games/ironsprue/board/spacing';

const CLUMP = [hexAt(16, 8), hexAt(16, 9), hexAt(15, 9), hexAt(15, 8), hexAt(17, 8), hexAt(16, 10)];

test('a mech that stands alone stays on its base', () => {
  expect(shiftOf(hexAt(3, 3), [hexAt(3, 3), hexAt(5, 3)])).toBeUndefined();
});

test.each([2, 3, 4, 5, 6])('%i neighbours stand a figure apart, each within its own hex', (count) => {
  const taken = CLUMP.slice(0, count);
  const places = taken.map((hex) => {
    const shift = shiftOf(hex, taken)!;
    expect(Math.hypot(shift.x, shift.y)).toBeLessThan(HEX_RADIUS);
    return { x: centreOf(hex).x + shift.x, y: centreOf(hex).y + shift.y };
  });
  for (const [index, one] of places.entries())
    for (const other of places.slice(0, index))
      expect(Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y))).toBeGreaterThan(68);
});

test('a label takes the first place that no mech reaches into', () => {
  const [here, there, further] = [hexAt(16, 8), hexAt(20, 8), hexAt(24, 8)].map(centreOf);
  expect(clearPlace([here, there, further], [])).toBe(here);
  expect(clearPlace([here, there, further], CLUMP)).toBe(there);
});

test('a range is named on the board, at its side if it is taller than the board, or else not at all', () => {
  const hex = hexAt(24, 18);
  const { x, y } = centreOf(hex);
  expect(rangeLabelPlace(hex, 4, [hex])).toEqual({ x, y: expect.toSatisfy((place) => place < y) });
  expect(rangeLabelPlace(hex, 20, [hex])).toEqual({ x: expect.closeTo(centreOf(hexAt(4, 18)).x), y });
  expect(rangeLabelPlace(hex, 40, [hex])).toBeUndefined();
});
