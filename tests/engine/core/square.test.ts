import { expect, test } from 'vitest';
import {
  circle,
  columnOf,
  isLineClear,
  neighbours,
  rowOf,
  SQUARE_COUNT,
  squareAt,
  strip,
} from '../../../src/engine/core/square';

test('a circle holds the squares with dx² + dy² ≤ r² + r, and stops at the edge', () => {
  expect([0, 1, 2, 3].map((radius) => circle(squareAt(9, 9), radius).length)).toEqual([1, 9, 21, 37]);
  expect([circle(0, 1), neighbours(squareAt(31, 0)).length]).toEqual([[0, 1, 32, 33], 3]);
});

test('a strip runs from its end along a heading, and is widened to the right', () => {
  const strips = (['east', 'south', 'west', 'north'] as const).map((heading) =>
    strip(33, heading, 2, 2).sort((a, b) => a - b),
  );
  expect(strips).toEqual([
    [33, 34, 65, 66],
    [32, 33, 64, 65],
    [0, 1, 32, 33],
    [1, 2, 33, 34],
  ]);
  expect(strip(0, 'west', 3, 1)).toEqual([0]);
});

test('one square blocks a line just when the line passes through its inside', () => {
  const from = squareAt(7, 7);
  const near = circle(from, 7);
  const wrong = near.flatMap((to) =>
    near.filter((wall) => {
      const [x, y, u, v] = [columnOf(to) - 7, rowOf(to) - 7, columnOf(wall) - 7, rowOf(wall) - 7];
      const isBetween = u * (u - x) <= 0 && v * (v - y) <= 0 && wall !== from && wall !== to;
      const blocks = isBetween && 2 * Math.abs(x * v - y * u) < Math.abs(x) + Math.abs(y);
      const blocked = new Uint8Array(SQUARE_COUNT);
      blocked[wall] = 1;
      return isLineClear(from, to, blocked) === blocks;
    }),
  );
  expect(wrong).toEqual([]);
});

test('two squares that meet at a corner block a line through it', () => {
  const blocked = new Uint8Array(SQUARE_COUNT);
  blocked[squareAt(2, 0)] = blocked[squareAt(1, 1)] = 1;
  expect([isLineClear(0, squareAt(3, 1), blocked), isLineClear(squareAt(3, 1), 0, blocked)]).toEqual([false, false]);
});
