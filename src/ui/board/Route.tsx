import type { ReactNode } from 'react';
import { type Cell, pointText } from './geometry';
import clsx from 'clsx';
import { Legible } from './Legible';
import styles from './route.module.css';
import { useGeometry } from './useGeometry';

export interface RouteStep {
  cell: Cell;
  cost: string;
  note?: string;
  warning?: string;
  /** Yellow: an enemy may react here. */
  watched?: boolean;
  /** Square, where other steps are round. */
  waypoint?: boolean;
  /** A token stands here, so the step is drawn at its feet. */
  underToken?: boolean;
}

function Step({ cell, cost, note, warning, watched, waypoint, underToken }: RouteStep): ReactNode {
  const { x, y } = useGeometry().centreOf(cell);
  const width = cost.length > 2 ? 36 : 22;
  return (
    <g className={clsx(watched && styles.watched)} transform={`translate(${x} ${y + (underToken ? 26 : 0)})`}>
      <Legible>
        <rect x={-width / 2} y={-11} width={width} height={22} rx={waypoint ? 0 : 11} />
        <text y={5}>{cost}</text>
        {note && (
          <text className={styles.note} y={underToken ? 24 : -15}>
            {note}
          </text>
        )}
        {warning && (
          <text className={clsx(styles.note, styles.warning)} y={underToken && note ? 38 : 24}>
            {warning}
          </text>
        )}
      </Legible>
    </g>
  );
}

interface RouteProps {
  path?: readonly Cell[];
  steps?: readonly RouteStep[];
  faint?: boolean;
  className?: string;
}

/** A line along `path`, and a badge on each of `steps`. Draw the two apart for tokens to stand between them. */
export function Route({ path, steps, faint, className }: RouteProps): ReactNode {
  const { centreOf } = useGeometry();
  const points = path?.map((cell) => pointText(centreOf(cell))).join(' ');
  return (
    <g className={clsx(styles.route, faint && styles.faint, className)} data-testid="route">
      {points && <polyline className={styles.edge} points={points} />}
      {points && <polyline points={points} />}
      {steps?.map((step, index) => (
        <Step key={index} {...step} />
      ))}
    </g>
  );
}
