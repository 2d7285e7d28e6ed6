import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Board } from '../../../src/ui/board/Board';
import { stepped } from '../../../src/ui/board/cursorKeys';
import { fitted, panToward, shows } from '../../../src/ui/board/framing';
import { ChoiceRegion, Region } from '../../../src/ui/board/Region';
import { Route } from '../../../src/ui/board/Route';
import { squareBorders, squareGeometry, squareOutline } from '../../../src/ui/board/squareGeometry';

/** Eight squares by four, each 56 across, inside a margin of 28. */
const SQUARES = squareGeometry(8, 4);

const FRAME = { transform: { x: 0, y: 52, k: 1 }, width: 252, height: 252 };

test('a board draws the terrain, regions and routes of the geometry that it is handed', () => {
  const markup = renderToStaticMarkup(
    <Board
      geometry={SQUARES}
      name="Yard"
      terrain={<rect id="ground" />}
      framing={{ cells: [] }}
      cursor={null}
      follow={103}
      onHover={() => undefined}
      onPick={() => undefined}
    >
      <Region cells={[33]} look="near" />
      <ChoiceRegion cells={[2]} />
      <Route path={[0, 33, 34]} steps={[{ cell: 34, cost: '2', warning: 'Fire' }]} />
    </Board>,
  );
  expect(markup).toContain('aria-label="The board: Yard"');
  expect(markup).toContain('Enter picks its square.');
  expect(markup).toContain('<svg width="504" height="280" aria-hidden="true"><rect id="ground">');
  expect(markup).toContain('d="M140,140L84,140L84,84L140,84Z" data-region="near"');
  expect(markup).toContain('d="M476,252L420,252L420,196L476,196Z" data-region="cursor"');
  expect(markup).toContain('d="M168,56h0"');
  expect(markup).toContain('points="56,56 112,112 168,112"');
  expect(markup).toMatch(/translate\(168 112\).*>2<.*>Fire</);
});

test('a region needs a board', () => {
  expect(() => renderToStaticMarkup(<Region cells={[0]} />)).toThrow('on a Board');
});

test('the arrows step from square to square, and stop at the edge', () => {
  const arrows = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
  expect(arrows.map((arrow) => stepped(SQUARES, 33, arrow))).toEqual([32, 34, 1, 65]);
  expect(arrows.map((arrow) => stepped(SQUARES, 7, arrow))).toEqual([6, 7, 7, 39]);
});

test('the whole board is fitted under the caption, and a corner is framed with no space beyond it', () => {
  expect(fitted(SQUARES, { cells: [] }, FRAME)).toEqual({ x: 0, y: 82, k: 0.5 });
  expect(fitted(SQUARES, { cells: [103] }, FRAME)).toEqual({ x: -252, y: -28, k: 1 });
});

test('only a square that is out of view needs a pan', () => {
  expect([33, 5, 96].map((cell) => shows(SQUARES, [cell], FRAME))).toEqual([true, false, false]);
  expect(panToward({ x: 120, y: 100 }, FRAME)).toEqual([0, 0]);
  expect(panToward(SQUARES.centreOf(69), FRAME)).toEqual([-144, -28]);
});

test('a point is in its square, and the margin is in none', () => {
  const points = [SQUARES.centreOf(69), { x: 29, y: 29 }, { x: 27, y: 60 }, { x: 477, y: 60 }, { x: 60, y: 253 }];
  expect(points.map(SQUARES.cellUnder)).toEqual([69, 0, null, null, null]);
});

test('an outline has only the corners of its shape, and may be drawn inside them', () => {
  expect(squareOutline([0, 1, 32])).toBe('M28,28L140,28L140,84L84,84L84,140L28,140Z');
  expect(squareOutline([0, 1, 32], 4)).toBe('M32,32L136,32L136,80L80,80L80,136L32,136Z');
});

test('a ring has a hole, and squares that touch only at a corner or across the edge of the board stay apart', () => {
  const corners = (squares: number[]) => squareBorders(squares).map(({ length }) => length);
  expect(corners([0, 1, 2, 32, 34, 64, 65, 66])).toEqual([4, 4]);
  expect(corners([0, 33])).toEqual([4, 4]);
  expect(corners([31, 32])).toEqual([4, 4]);
});
