import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Cell } from './geometry';
import { Legible } from './Legible';
import styles from './lines.module.css';
import { useGeometry } from './useGeometry';

interface LineProps {
  from: Cell;
  to: Cell;
  /** An attack that is planned, refused or open to the player, or one that is open to an enemy. */
  look?: 'aimed' | 'barred' | 'possible' | 'threat';
  className?: string;
}

export function Line({ from, to, look, className }: LineProps): ReactNode {
  const { centreOf } = useGeometry();
  const [a, b] = [centreOf(from), centreOf(to)];
  return <line className={clsx(styles.line, look && styles[look], className)} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />;
}

/** A ring of four arcs round a target, `lift` pixels above the centre of its cell. */
export function Reticle({ cell, radius, lift = 0 }: { cell: Cell; radius: number; lift?: number }): ReactNode {
  const { x, y } = useGeometry().centreOf(cell);
  return (
    <g transform={`translate(${x} ${y - lift})`}>
      <Legible>
        <circle className={clsx(styles.reticle, styles.edge)} r={radius} pathLength={289} />
        <circle className={styles.reticle} r={radius} pathLength={289} />
      </Legible>
    </g>
  );
}
