import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import styles from './jolt.module.css';

interface JoltProps {
  /** How far it is thrown, in pixels, and along which angle. */
  far: number;
  angle: number;
  /** Counts the jolts of what is inside, so that each starts afresh. */
  nth: number;
  children: ReactNode;
}

/** A lunge, a flinch or a recoil. */
export function Jolt({ far, angle, nth, children }: JoltProps): ReactNode {
  return (
    <g
      className={clsx(far !== 0 && [styles.jolt, nth % 2 === 1 && styles.odd])}
      style={{ '--jolt': `${far * Math.cos(angle)}px ${far * Math.sin(angle)}px` } as CSSProperties}
    >
      {children}
    </g>
  );
}
