import type { ReactNode } from 'react';
import { circle, columnOf, rowOf, type Square, squareAt, strip } from '../../../engine/core/square';
import type { Order } from '../../../engine/tandem/pack/catalogue';

/** The grid is at least so many squares across, so that shapes can be compared from card to card. */
const LEAST_SPAN = 8;

function squaresOf(order: Order): Square[] {
  if ('length' in order) return strip(0, 'east', order.length, order.width);
  return order.effect === 'strike' ? circle(squareAt(order.radius, order.radius), order.radius) : [0];
}

/** The squares that an Order covers, in small. */
export function OrderShape({ order, className }: { order: Order; className?: string }): ReactNode {
  const squares = squaresOf(order);
  const [columns, rows] = [Math.max(...squares.map(columnOf)) + 1, Math.max(...squares.map(rowOf)) + 1];
  const span = Math.max(LEAST_SPAN, columns, rows);
  const path = squares.map((square) => `M${columnOf(square)} ${rowOf(square)}h.82v.82h-.82Z`).join('');
  return (
    <svg className={className} viewBox={`${(columns - span) / 2} ${(rows - span) / 2} ${span} ${span}`} aria-hidden>
      <path d={path} fill="currentColor" />
    </svg>
  );
}
