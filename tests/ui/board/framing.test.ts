import { expect, test } from 'vitest';
import { squareAt } from '../../../src/engine/core/square';
import { fitted, shows } from '../../../src/ui/board/framing';
import { squareGeometry } from '../../../src/ui/board/squareGeometry';

const geometry = squareGeometry(24, 14);
const phone = { transform: { x: 0, y: 0, k: 1 }, width: 390, height: 340 };
const [near, far] = [squareAt(2, 2), squareAt(22, 12)];

test('cells that are far apart are all shown, however small that makes them', () => {
  const transform = fitted(geometry, { cells: [near, far] }, phone);
  expect(transform.k).toBeLessThan(0.5);
  expect(shows(geometry, [near, far], { ...phone, transform })).toBe(true);
});

test.for([
  [near, far],
  [far, near],
])('with a smallest scale, the first of them is kept in view', ([first, second]) => {
  const transform = fitted(geometry, { cells: [first!, second!], furthest: 0.5 }, phone);
  expect(transform.k).toBe(0.5);
  expect([first!, second!].map((cell) => shows(geometry, [cell], { ...phone, transform }))).toEqual([true, false]);
});
