import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Cell } from './geometry';
import { Legible } from './Legible';
import styles from './pop.module.css';
import { useGeometry } from './useGeometry';

interface PopProps {
  cell: Cell;
  /** How far above the centre of the cell it stands, in pixels. */
  lift: number;
  loud?: boolean;
  className?: string;
  children: string;
}

/** A word or two that springs up over a cell as it is mounted. */
export function Pop({ cell, lift, loud, className, children }: PopProps): ReactNode {
  const { x, y } = useGeometry().centreOf(cell);
  return (
    <g transform={`translate(${x} ${y - lift})`}>
      <Legible>
        <text className={clsx(styles.pop, loud && styles.loud, className)}>{children}</text>
      </Legible>
    </g>
  );
}
