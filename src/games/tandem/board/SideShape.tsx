import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';

/** A disc for the first side and a square for the second, about the origin. */
export function SideShape({ side, radius, className }: { side: Side; radius: number; className?: string }): ReactNode {
  const size = 2 * radius;
  return <rect className={className} x={-radius} y={-radius} width={size} height={size} rx={side === 0 ? radius : 2} />;
}
