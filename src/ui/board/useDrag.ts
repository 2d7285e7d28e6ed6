import { type DOMAttributes, useRef } from 'react';
import type { Cell } from './geometry';

/** Takes hold of what lies on a cell, and returns what to do as it is dragged to others. Null leaves the drag to pan. */
export type Grab = (cell: Cell) => ((to: Cell) => void) | null;

interface Drag {
  handlers: (cellAt: (event: MouseEvent) => Cell | null) => DOMAttributes<HTMLElement>;
  isHolding: () => boolean;
}

/** Dragging a thing over the board. A press that never leaves its cell is still a click. */
export function useDrag(grab?: Grab): Drag {
  const held = useRef<{ last: Cell; moveTo: (to: Cell) => void } | null>(null);
  const dragged = useRef(false);
  const letGo = (): void => void (held.current = null);
  return {
    isHolding: () => held.current !== null,
    handlers: (cellAt) => ({
      onPointerDownCapture({ nativeEvent, isPrimary, button }) {
        const cell = grab && isPrimary && button === 0 ? cellAt(nativeEvent) : null;
        const moveTo = cell === null ? null : grab?.(cell);
        held.current = cell !== null && moveTo ? { last: cell, moveTo } : null;
        dragged.current = false;
      },
      onPointerMoveCapture({ nativeEvent, currentTarget, pointerId, buttons }) {
        if (buttons === 0) return letGo();
        const cell = held.current && cellAt(nativeEvent);
        if (!held.current || cell === null || cell === held.current.last) return;
        currentTarget.setPointerCapture(pointerId);
        dragged.current = true;
        held.current.last = cell;
        held.current.moveTo(cell);
      },
      onPointerUpCapture: letGo,
      onPointerCancelCapture: letGo,
      onClickCapture(event) {
        if (dragged.current) event.stopPropagation();
        dragged.current = false;
      },
    }),
  };
}
