import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/core/sides';
import styles from './banner.module.css';

interface BannerProps {
  side: Side;
  /** Clear of the top of the board, for a mech that stands there. */
  lowered: boolean;
  children: ReactNode;
}

/** Passes over the board once for each `key`, to say whose turn has come. */
export function Banner({ side, lowered, children }: BannerProps): ReactNode {
  return (
    <p className={clsx(styles.banner, `side-${side}`, lowered && styles.lowered)} aria-hidden>
      {children}
    </p>
  );
}
