import type { HTMLAttributes } from 'react';
import { colOf, COLUMNS, type Hex, hexAt, isOnBoard, rowOf, ROWS } from '../../engine/core/hex';

const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const ARROWS = Object.keys(STEPS);

/** Where an arrow key leads. The edge of the board stops it. */
export function stepped(hex: Hex, arrow: string): Hex {
  const [across, down] = STEPS[arrow] ?? [0, 0];
  const next = hexAt(colOf(hex) + across, rowOf(hex) + down);
  return isOnBoard(next) ? next : hex;
}

/** What lets the keyboard stand in for the pointer on a board. The cursor first appears in the middle. */
export function cursorKeys(
  cursor: Hex | null,
  point: (hex: Hex) => void,
  click: (hex: Hex, withShift: boolean) => void,
): HTMLAttributes<HTMLElement> {
  return {
    tabIndex: 0,
    'aria-description': 'The arrow keys move a cursor, and Enter picks its hex.',
    onKeyDown(event) {
      const arrow = ARROWS.includes(event.key);
      if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      if (cursor === null) point(hexAt(COLUMNS / 2, ROWS / 2));
      else if (arrow) point(stepped(cursor, event.key));
      else if (!event.repeat) click(cursor, event.shiftKey);
    },
  };
}
