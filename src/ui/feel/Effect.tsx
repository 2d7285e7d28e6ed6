import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { type Point, pointText } from '../board/geometry';
import styles from './effects.module.css';
import { scatter } from './scatter';

const STAR = `M${Array.from({ length: 18 }, (_, point) => {
  const [angle, reach] = [(point * Math.PI) / 9, point % 2 === 0 ? 20 + 5 * scatter(point) : 9];
  return pointText({ x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
}).join('L')}Z`;

interface AtProps {
  point: Point;
  look?:
    'muzzle' | 'dust' | 'steam' | 'blast' | 'hit' | 'sparks' | 'mend' | 'find' | 'aim' | 'scan' | 'shield' | 'fade';
  /** It may set `--lasts`, `--waits`, `--size` and `--grows` on the pieces. */
  className?: string;
  children: ReactNode;
}

/** Pieces that play once at a point as they are mounted, and end out of sight. */
export function At({ point, look, className, children }: AtProps): ReactNode {
  const classes = clsx(styles.effect, look && styles[look], className);
  return (
    <g className={classes} data-testid="effect" transform={`translate(${pointText(point)})`}>
      {children}
    </g>
  );
}

/** A flash. The `heart` of a blast is smaller and brighter. */
export function Star({ heart, className }: { heart?: boolean; className?: string }): ReactNode {
  return <path className={clsx(styles.star, heart && styles.heart, className)} d={STAR} />;
}

/** A ring that spreads. Its length is 8, for dashes. */
export function Wave({ radius, className }: { radius: number; className?: string }): ReactNode {
  return <circle className={clsx(styles.wave, className)} r={radius} pathLength={8} />;
}

interface SprayProps {
  count: number;
  reach: number;
  toward?: number;
  spread?: number;
}

/** Sparks, chips or puffs that fly out `reach` pixels, over `spread` radians about `toward`. */
export function Spray({ count, reach, toward = 0, spread = 2 * Math.PI }: SprayProps): ReactNode {
  return Array.from({ length: count }, (_, bit) => {
    const [angle, far] = [toward + spread * ((bit + 0.5) / count - 0.5), reach * (1 + 0.35 * scatter(bit + count))];
    const flight = { '--to': `${far * Math.cos(angle)}px ${far * Math.sin(angle)}px` } as CSSProperties;
    return <circle key={bit} className={styles.bit} style={flight} />;
  });
}

interface TracerProps {
  from: Point;
  to: Point;
  /** How high it arches, in pixels. */
  lift?: number;
  /** It may set the streak's `--length` as a share of the way, and its colours `--core` and `--rim`. */
  className?: string;
  style?: CSSProperties;
}

/** A streak that flies from one point to another. */
export function Tracer({ from, to, lift = 0, className, style }: TracerProps): ReactNode {
  const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - lift };
  const path = { d: `M${pointText(from)}Q${pointText(top)} ${pointText(to)}`, pathLength: 1 };
  return (
    <g className={clsx(styles.effect, styles.tracer, className)} style={style} data-testid="tracer">
      <path className={styles.edge} {...path} />
      <path {...path} />
    </g>
  );
}
