import type { ReactNode } from 'react';
import { type Cell, pointText } from './geometry';
import styles from './knob.module.css';
import { Legible } from './Legible';
import { useGeometry } from './useGeometry';

const PATHS = {
  shift: 'M-11 0H11M0-11V11M-7-4l-4 4l4 4M7-4l4 4l-4 4M-4-7l4-4l4 4M-4 7l4 4l4-4',
  turn: 'M8.5 3A9 9 0 1 1 7-5.6M8-11v6h-6',
};

/** Shows where a shape can be taken hold of. */
export function Knob({ cell, does }: { cell: Cell; does: keyof typeof PATHS }): ReactNode {
  return (
    <g className={styles.knob} transform={`translate(${pointText(useGeometry().centreOf(cell))})`} data-knob={does}>
      <Legible>
        <circle r={17} />
        <path d={PATHS[does]} />
      </Legible>
    </g>
  );
}
