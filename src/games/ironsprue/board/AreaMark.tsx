import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Hex } from '../../../engine/core/hex';
import type { Side } from '../../../engine/core/sides';
import { sum } from '../../../engine/core/sum';
import styles from './area-mark.module.css';
import { centreOf, outlineOf } from './layout';

interface AreaProps {
  hexes: readonly Hex[];
  label?: string;
  /** Whose deployment area it is. With nobody's, it is a goal: the exit, or a zone. */
  side?: Side;
}

/** L2, L3. Some hexes of a battle, named in their middle. */
export function AreaMark({ hexes, label, side }: AreaProps): ReactNode {
  if (hexes.length === 0) return null;
  const middle = (axis: 'x' | 'y'): number => sum(hexes.map((hex) => centreOf(hex)[axis])) / hexes.length;
  return (
    <g className={clsx(styles.area, side === undefined ? styles.goal : `side-${side}`)} data-area={side ?? 'goal'}>
      <path d={outlineOf(hexes)} />
      <text x={middle('x')} y={middle('y') + 10}>
        {label}
      </text>
    </g>
  );
}
