import type { ComponentProps, ReactNode } from 'react';
import type { Square } from '../../../engine/core/square';
import { squareCentre } from '../../../ui/board/squareGeometry';

/** A group whose origin is a square's centre. It is placed by style, so that a transition can carry it to the next. */
export function AtSquare({ square, ...group }: ComponentProps<'g'> & { square: Square }): ReactNode {
  const { x, y } = squareCentre(square);
  return <g {...group} style={{ translate: `${x}px ${y}px` }} />;
}
