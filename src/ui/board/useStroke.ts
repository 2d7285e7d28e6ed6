import { type DOMAttributes, type PointerEvent, useRef } from 'react';
import type { Cell } from './geometry';

/** The pointer on a board: it points, and with `onStroke` a drag reports each new cell that it reaches. */
export function useStroke(
  cellAt: (event: MouseEvent) => Cell | null,
  onHover: (cell: Cell | null) => void,
  onStroke?: (cell: Cell, from: Cell | null) => void,
): DOMAttributes<HTMLElement> {
  const stroke = useRef<{ last: Cell | null } | null>(null);
  const follow = (event: PointerEvent): void => {
    const cell = cellAt(event.nativeEvent);
    if (stroke.current || event.buttons === 0) onHover(cell);
    if (!stroke.current || cell === null || cell === stroke.current.last) return;
    onStroke?.(cell, stroke.current.last);
    stroke.current.last = cell;
  };
  const end = (): void => void (stroke.current = null);
  return {
    onPointerDown(event) {
      // A second finger ends the stroke, and pans.
      if (!onStroke || !event.isPrimary || event.button !== 0) return end();
      stroke.current = { last: null };
      event.currentTarget.setPointerCapture(event.pointerId);
      // A finger may be the first of two, so it paints only once it moves or lifts.
      if (event.pointerType !== 'touch') follow(event);
    },
    onPointerMove: follow,
    onPointerUp(event) {
      if (stroke.current) follow(event);
      end();
    },
    onPointerCancel: end,
  };
}
