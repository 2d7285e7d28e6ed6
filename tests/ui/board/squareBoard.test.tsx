import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Board } from '../../../src/ui/board/Board';
import { stepped } from '../../../src/ui/board/cursorKeys';
import { fitted, panToward, shows } from '../../../src/ui/board/framing';
import type { Geometry } from '../../../src/ui/board/geometry';
import { ChoiceRegion, Region } from '../../../src/ui/board/Region';
import { Route } from '../../../src/ui/board/Route';

const at = (col: number, row: number): number | null =>
  col >= 0 && col < 8 && row >= 0 && row < 4 ? row * 8 + col : null;

/** Eight squares by four, each 100 across. */
const SQUARES: Geometry = {
  cellName: 'square',
  width: 800,
  height: 400,
  cellRadius: 50,
  middle: 20,
  centreOf: (cell) => ({ x: 100 * (cell % 8) + 50, y: 100 * (cell >> 3) + 50 }),
  cellUnder: ({ x, y }) => at(Math.floor(x / 100), Math.floor(y / 100)),
  outlineOf: (cells) => [...cells].map((cell) => `M${100 * (cell % 8)},${100 * (cell >> 3)}h100v100h-100Z`).join(''),
  neighbourOf: (cell, [right, down]) => at((cell % 8) + right, (cell >> 3) + down),
};

const FRAME = { transform: { x: 0, y: 52, k: 1 }, width: 400, height: 252 };

test('a board draws the terrain, regions and routes of the geometry that it is handed', () => {
  const markup = renderToStaticMarkup(
    <Board
      geometry={SQUARES}
      name="Yard"
      terrain={<rect id="ground" />}
      framing={{ cells: [] }}
      cursor={null}
      follow={31}
      onHover={() => undefined}
      onPick={() => undefined}
    >
      <Region cells={[9]} look="near" />
      <ChoiceRegion cells={[2]} />
      <Route path={[0, 9, 10]} steps={[{ cell: 10, cost: '2', warning: 'Fire' }]} />
    </Board>,
  );
  expect(markup).toContain('aria-label="The board: Yard"');
  expect(markup).toContain('Enter picks its square.');
  expect(markup).toContain('<svg width="800" height="400" aria-hidden="true"><rect id="ground">');
  expect(markup).toContain('d="M100,100h100v100h-100Z" data-region="near"');
  expect(markup).toContain('d="M700,300h100v100h-100Z" data-region="cursor"');
  expect(markup).toContain('d="M250,50h0"');
  expect(markup).toContain('points="50,50 150,150 250,150"');
  expect(markup).toMatch(/translate\(250 150\).*>2<.*>Fire</);
});

test('a region needs a board', () => {
  expect(() => renderToStaticMarkup(<Region cells={[0]} />)).toThrow('on a Board');
});

test('the arrows step from square to square, and stop at the edge', () => {
  const arrows = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
  expect(arrows.map((arrow) => stepped(SQUARES, 9, arrow))).toEqual([8, 10, 1, 17]);
  expect(arrows.map((arrow) => stepped(SQUARES, 7, arrow))).toEqual([6, 7, 7, 15]);
});

test('the whole board is fitted under the caption, and a corner is framed with no space beyond it', () => {
  expect(fitted(SQUARES, { cells: [] }, FRAME)).toEqual({ x: 0, y: 52, k: 0.5 });
  expect(fitted(SQUARES, { cells: [31] }, FRAME)).toEqual({ x: -400, y: -148, k: 1 });
});

test('only a square that is out of view needs a pan', () => {
  expect([9, 5, 24].map((cell) => shows(SQUARES, [cell], FRAME))).toEqual([true, false, false]);
  expect(panToward({ x: 200, y: 100 }, FRAME)).toEqual([0, 0]);
  expect(panToward(SQUARES.centreOf(13), FRAME)).toEqual([-210, -10]);
});
