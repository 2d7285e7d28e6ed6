import type { ReactNode } from 'react';
import type { Cell } from '../board/geometry';
import { useGeometry } from '../board/useGeometry';
import styles from './rings.module.css';

/** Where a lesson asks for a click, numbered if it asks for several. */
export function Rings({ cells }: { cells: readonly Cell[] }): ReactNode {
  const { centreOf } = useGeometry();
  return cells.map((cell, index) => {
    const { x, y } = centreOf(cell);
    return (
      <g key={cell} className={styles.ring} data-ring={cell} transform={`translate(${x} ${y})`}>
        <circle className={styles.ripple} r={30} />
        <circle className={styles.edge} r={30} />
        <circle r={30} />
        {cells.length > 1 && <text y={9}>{index + 1}</text>}
      </g>
    );
  });
}
