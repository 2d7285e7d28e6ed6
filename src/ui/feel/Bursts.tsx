import type { CSSProperties, ReactNode } from 'react';
import type { Cell, Point } from '../board/geometry';
import { useGeometry } from '../board/useGeometry';
import { At, Spray, Star, Wave } from './Effect';
import styles from './effects.module.css';
import { scatter } from './scatter';

const MOST_BURSTS = 13;

export function Later({ seconds, children }: { seconds: number; children: ReactNode }): ReactNode {
  return (
    <g className={styles.later} style={{ '--after': `${seconds}s` } as CSSProperties}>
      {children}
    </g>
  );
}

interface OverProps {
  cells: readonly Cell[];
  start?: number;
  each: (point: Point) => ReactNode;
}

/** A few cells of an area, spread over it, each a moment after the last. */
export function Over({ cells, start = 0, each }: OverProps): ReactNode {
  const { centreOf } = useGeometry();
  const every = Math.ceil(cells.length / MOST_BURSTS);
  const some = cells.filter((_, index) => index % every === 0).sort((a, b) => scatter(a) - scatter(b));
  return some.map((cell, index) => (
    <Later key={cell} seconds={start + 0.025 * index}>
      {each(centreOf(cell))}
    </Later>
  ));
}

export function Explosion({ point, small }: { point: Point; small?: boolean }): ReactNode {
  return (
    <At point={point} look="blast" className={small ? styles.small : undefined}>
      {!small && <Wave radius={34} />}
      <Spray count={small ? 5 : 14} reach={small ? 44 : 85} />
      <Star />
      <Star heart />
    </At>
  );
}

export function Puff({ point, look, count = 4 }: { point: Point; look: 'dust' | 'steam'; count?: number }): ReactNode {
  return (
    <At point={point} look={look}>
      <Spray count={count} reach={look === 'dust' ? 8 + 3 * count : 40} />
    </At>
  );
}

/** An area lights up. */
export function Flash({ cells, hot }: { cells: readonly Cell[]; hot?: boolean }): ReactNode {
  const { outlineOf } = useGeometry();
  return (
    <At point={{ x: 0, y: 0 }} className={hot ? styles.hot : undefined}>
      <path className={styles.glow} d={outlineOf(cells)} />
    </At>
  );
}

/** A blow bursts on its target, or if it is `glancing` only throws sparks on past it. */
export function Impact({ point, toward, glancing }: { point: Point; toward: number; glancing: boolean }): ReactNode {
  return (
    <At point={point} look={glancing ? 'sparks' : 'hit'}>
      {!glancing && <Star />}
      <Spray count={glancing ? 5 : 9} reach={glancing ? 48 : 56} toward={toward} spread={glancing ? 1.1 : 4.5} />
    </At>
  );
}
