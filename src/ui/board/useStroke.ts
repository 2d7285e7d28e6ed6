import { type DOMAttributes, type MouseEvent, type PointerEvent, useRef } from 'react';
import type { Hex } from '../../engine/core/hex';

/** The pointer on a board: it points, and with `onStroke` a drag reports each new hex that it reaches. */
export function useStroke(
  hexAt: (event: MouseEvent) => Hex | null,
  onHover: (hex: Hex | null) => void,
  onStroke?: (hex: Hex, from: Hex | null) => void,
): DOMAttributes<HTMLElement> {
  const stroke = useRef<{ last: Hex | null } | null>(null);
  const follow = (event: PointerEvent): void => {
    const hex = hexAt(event);
    if (stroke.current || event.buttons === 0) onHover(hex);
    if (!stroke.current || hex === null || hex === stroke.current.last) return;
    onStroke?.(hex, stroke.current.last);
    stroke.current.last = hex;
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
