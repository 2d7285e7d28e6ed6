import { describe, expect, test } from 'vitest';
import { COLUMNS, DIRECTIONS, hexAt, neighbours, ROWS, shifted } from '../../../src/engine/core/hex';
import { hexGeometry } from '../../../src/ui/board/hexGeometry';

const CORNERS = [0, 1, 2, 3, 4, 5];

const loopSizes = (path: string): number[] =>
  path
    .split('M')
    .slice(1)
    .map((loop) => loop.split('L').length)
    .sort((a, b) => a - b);

describe.each([
  [COLUMNS, ROWS],
  [5, 3],
])('%i by %i hexes', (columns, rows) => {
  const { centreOf, cornerOf, cellUnder, cellRadius, width, height, outlineOf, neighbourOf } = hexGeometry(
    columns,
    rows,
  );
  const all = Array.from({ length: columns * rows }, (_, hex) => hex);

  test('A1: the hex under a centre is that hex', () => {
    expect(all.map((hex) => cellUnder(centreOf(hex)))).toEqual(all);
  });

  test.each(CORNERS)('A1: a point just inside corner %i belongs to its hex', (corner) => {
    expect(all.map((hex) => cellUnder(cornerOf(hex, corner, cellRadius - 1)))).toEqual(all);
  });

  test('A1: the margin is off the board, and every hex is inside it', () => {
    expect(cellUnder({ x: 1, y: 1 })).toBeNull();
    expect(cellUnder({ x: width - 1, y: height / 2 })).toBeNull();
    const corners = all.flatMap((hex) => CORNERS.map((corner) => cornerOf(hex, corner)));
    expect(corners.filter(({ x, y }) => x <= 0 || y <= 0 || x >= width || y >= height)).toEqual([]);
  });

  test('a row does not run on into the next', () => {
    expect(neighbourOf(columns - 1, [0, 1])).toBe(2 * columns - 1);
    expect(neighbourOf(columns - 1, [1, 0])).toBeNull();
    expect(loopSizes(outlineOf([columns - 1, columns]))).toEqual([6, 6]);
    expect(loopSizes(outlineOf(all))).toEqual([4 * (columns + rows) - 2]);
  });
});

describe("with the engine's numbering", () => {
  const { cornerOf, outlineOf, middle } = hexGeometry(COLUMNS, ROWS);
  const HEX = hexAt(10, 10);

  test('the cursor starts in the middle', () => {
    expect(middle).toBe(hexAt(16, 10));
  });

  test('A1: each side faces the neighbour in its direction', () => {
    for (const [side, direction] of DIRECTIONS.entries()) {
      const [ours, theirs] = [cornerOf(HEX, side), cornerOf(shifted(HEX, direction), side + 4)];
      expect(Math.hypot(ours.x - theirs.x, ours.y - theirs.y)).toBeCloseTo(0);
    }
  });

  test('A1: a region has one loop for each border', () => {
    expect(loopSizes(outlineOf([]))).toEqual([]);
    expect(loopSizes(outlineOf([HEX, ...neighbours(HEX)]))).toEqual([18]);
    expect(loopSizes(outlineOf(neighbours(HEX)))).toEqual([6, 18]);
  });
});
