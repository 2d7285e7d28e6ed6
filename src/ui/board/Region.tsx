import { memo, type ReactNode } from 'react';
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
