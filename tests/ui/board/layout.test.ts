import { expect, test } from 'vitest';
import { ALL_HEXES, DIRECTIONS, hexAt, neighbours, OFF_BOARD, shifted } from '../../../src/engine/core/hex';
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  centreOf,
  cornerOf,
  HEX_RADIUS,
  hexUnder,
  regionPath,
} from '../../../src/ui/board/layout';

const CORNERS = [0, 1, 2, 3, 4, 5];
const HEX = hexAt(10, 10);

test('A1: the hex under a centre is that hex', () => {
  expect(ALL_HEXES.map((hex) => hexUnder(centreOf(hex)))).toEqual(ALL_HEXES);
});

test.each(CORNERS)('A1: a point just inside corner %i belongs to its hex', (corner) => {
  expect(ALL_HEXES.map((hex) => hexUnder(cornerOf(hex, corner, HEX_RADIUS - 1)))).toEqual(ALL_HEXES);
});

test('A1: the margin is off the board, and every hex is inside it', () => {
  expect(hexUnder({ x: 1, y: 1 })).toBe(OFF_BOARD);
  expect(hexUnder({ x: BOARD_WIDTH - 1, y: BOARD_HEIGHT / 2 })).toBe(OFF_BOARD);
  const corners = ALL_HEXES.flatMap((hex) => CORNERS.map((corner) => cornerOf(hex, corner)));
  expect(corners.filter(({ x, y }) => x <= 0 || y <= 0 || x >= BOARD_WIDTH || y >= BOARD_HEIGHT)).toEqual([]);
});

test('A1: each side faces the neighbour in its direction', () => {
  for (const [side, direction] of DIRECTIONS.entries()) {
    const [ours, theirs] = [cornerOf(HEX, side), cornerOf(shifted(HEX, direction), side + 4)];
    expect(Math.hypot(ours.x - theirs.x, ours.y - theirs.y)).toBeCloseTo(0);
  }
});

test('A1: a region has one loop for each border', () => {
  const loops = (hexes: readonly number[]): number[] =>
    regionPath(hexes)
      .split('M')
      .slice(1)
      .map((loop) => loop.split('L').length)
      .sort((a, b) => a - b);
  expect(loops([])).toEqual([]);
  expect(loops([HEX, ...neighbours(HEX)])).toEqual([18]);
  expect(loops(neighbours(HEX))).toEqual([6, 18]);
});
