import type { HTMLAttributes } from 'react';
import type { Cell, Direction, Geometry } from './geometry';

const DIRECTIONS: Partial<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const ARROWS = Object.keys(DIRECTIONS);

/** Where an arrow key leads. The edge of the board stops it. */
export const stepped = (geometry: Geometry, cell: Cell, arrow: string): Cell =>
  geometry.neighbourOf(cell, DIRECTIONS[arrow] ?? [0, 0]) ?? cell;

/** What lets the keyboard stand in for the pointer on a board. The cursor first appears in the middle. */
export function cursorKeys(
  geometry: Geometry,
  cursor: Cell | null,
  point: (cell: Cell) => void,
  click: (cell: Cell, withShift: boolean) => void,
): HTMLAttributes<HTMLElement> {
  return {
    tabIndex: 0,
    'aria-description': `The arrow keys move a cursor, and Enter picks its ${geometry.cellName}.`,
    onKeyDown(event) {
      const arrow = ARROWS.includes(event.key);
      if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      if (cursor === null) point(geometry.middle);
      else if (arrow) point(stepped(geometry, cursor, event.key));
      else if (!event.repeat) click(cursor, event.shiftKey);
    },
  };
}
