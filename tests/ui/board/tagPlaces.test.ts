import { expect, test } from 'vitest';
import { squareAt } from '../../../src/engine/core/square';
import { HEADROOM } from '../../../src/ui/board/framing';
import { squareGeometry } from '../../../src/ui/board/squareGeometry';
import { placeTags } from '../../../src/ui/board/tagPlaces';

const SQUARES = squareGeometry(12, 12);
const VIEW = { transform: { x: 0, y: HEADROOM, k: 0.6 }, width: 500, height: 500 };

const placed = (cell: number, clearOf: number[]) => placeTags([{ cell, text: 'Way out' }], clearOf, SQUARES, VIEW)[0]!;

test('a tag on the top row stays below the caption', () => {
  const { y, height } = placed(squareAt(5, 0), [squareAt(5, 0)]);
  expect(y - height / 2).toBeGreaterThanOrEqual(0);
});

test('a tag keeps off the head of what stands two cells below its own', () => {
  const [cell, above, below] = [squareAt(5, 5), squareAt(5, 4), squareAt(5, 7)];
  const { x, y, width, height } = placed(cell, [above, below]);
  const [centre, { cellRadius }] = [SQUARES.centreOf(below), SQUARES];
  const isAbove = y + height / 2 <= centre.y - 2 * cellRadius;
  expect(isAbove || Math.abs(x - centre.x) >= width / 2 + cellRadius).toBe(true);
});
