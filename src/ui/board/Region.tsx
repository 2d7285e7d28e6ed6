import { memo, type ReactNode, useId } from 'react';
import type { Side } from '../../engine/core/sides';
import { type Cell, pointText } from './geometry';
import clsx from 'clsx';
import styles from './region.module.css';
import { useGeometry } from './useGeometry';

interface RegionProps {
  cells: readonly Cell[];
  /** The looks that every game shares. `near` and `far` are a reach, without and with extra effort. */
  look?: 'near' | 'far' | 'choices' | 'unseen' | 'pointed' | 'cursor' | 'cursorEdge' | 'picked' | 'blocker' | 'cover';
  className?: string;
  fill?: string;
}

/** A set of cells, outlined as one shape. */
export const Region = memo(function Region({ cells, look, className, fill }: RegionProps): ReactNode {
  const { outlineOf } = useGeometry();
  if (cells.length === 0) return null;
  const classes = clsx(styles.region, look && styles[look], className);
  return <path className={classes} style={{ fill }} d={outlineOf(cells)} data-region={look} />;
});

/** The cells that may be picked: yellow, and dotted for those who cannot tell. */
export function ChoiceRegion({ cells }: Pick<RegionProps, 'cells'>): ReactNode {
  const { centreOf } = useGeometry();
  return (
    <>
      <Region cells={cells} look="choices" />
      <path className={styles.dots} d={cells.map((cell) => `M${pointText(centreOf(cell))}h0`).join('')} />
    </>
  );
}

/** What a side watches over. The two sides' hatching slants different ways. */
export function HatchedRegion({
  cells,
  side,
  className,
}: Pick<RegionProps, 'cells' | 'className'> & { side: Side }): ReactNode {
  const hatch = useId();
  const slant = `rotate(${side === 0 ? 45 : -45})`;
  return (
    <g className={`side-${side}`}>
      <pattern id={hatch} width={12} height={12} patternUnits="userSpaceOnUse" patternTransform={slant}>
        <path className={styles.hatch} d="M6 0V12" />
      </pattern>
      <Region cells={cells} className={className} fill={`url(#${hatch})`} />
    </g>
  );
}
