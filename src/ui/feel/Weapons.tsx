import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Point } from '../board/geometry';
import { At, Star, Tracer } from './Effect';
import styles from './effects.module.css';
import { angleBetween } from './scatter';

const SWINGS = { blade: 'M-8-40Q44 0-8 40Q18 0-8-40Z', fist: 'M-34-16L2-7L-6-22L24 0L-6 22L2 7L-34 16L-22 0Z' };

export function Swing({ from, to, look }: { from: Point; to: Point; look: keyof typeof SWINGS }): ReactNode {
  return (
    <At point={to} className={styles[look]}>
      <path d={SWINGS[look]} style={{ '--toward': `${angleBetween(from, to)}rad` } as CSSProperties} />
    </At>
  );
}

interface ShotProps {
  from: Point;
  /** Where each round ends. A gun fires four. */
  to: (round: number) => Point;
  look: 'whip' | 'gun' | 'laser' | 'plasma' | 'rocket' | 'rail' | 'cable';
}

/** How high a shot arches. */
const LIFTS: Partial<Record<ShotProps['look'], number>> = { rocket: 150, cable: 50, whip: 60 };

export function Shot({ from, to, look }: ShotProps): ReactNode {
  const angle = angleBetween(from, to(0));
  return (
    <>
      {Array.from({ length: look === 'gun' ? 4 : 1 }, (_, round) => (
        <Tracer
          key={round}
          from={from}
          to={to(round)}
          lift={LIFTS[look]}
          className={clsx(styles.shot, styles[look])}
          style={{ '--round': round } as CSSProperties}
        />
      ))}
      {look !== 'whip' && (
        <At point={{ x: from.x + 24 * Math.cos(angle), y: from.y + 24 * Math.sin(angle) }} look="muzzle">
          <Star />
        </At>
      )}
    </>
  );
}
