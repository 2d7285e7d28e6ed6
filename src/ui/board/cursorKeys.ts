import type { HTMLAttributes } from 'react';
import { colOf, COLUMNS, type Hex, hexAt, isOnBoard, rowOf, ROWS } from '../../engine/board/hex';

const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What lets the keyboard stand in for the pointer on a board. The cursor first appears in the middle. */
export function cursorKeys(
  cursor: Hex | null,
  point: (hex: Hex) => void,
  click: (hex: Hex) => void,
): HTMLAttributes<HTMLElement> {
  return {
    tabIndex: 0,
    onKeyDown(event) {
      const step = STEPS[event.key];
      if (!step && event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      if (cursor === null) return point(hexAt(COLUMNS / 2, ROWS / 2));
      if (!step) return click(cursor);
      const next = hexAt(colOf(cursor) + step[0], rowOf(cursor) + step[1]);
      if (isOnBoard(next)) point(next);
    },
  };
}
