import clsx from 'clsx';
import type { ReactNode } from 'react';
import { along } from './along';
import styles from './whisker.module.css';

interface WhiskerProps {
  /** Each from 0 at the left edge to 1 at the right. The line down the middle is "no difference". */
  low: number;
  at: number;
  high: number;
  noise: boolean;
}

/** A figure as a dot on its interval. */
export const Whisker = ({ low, at, high, noise }: WhiskerProps): ReactNode => (
  <span className={clsx(styles.whisker, !noise && (at > 0.5 ? styles.above : styles.below))} aria-hidden>
    <i style={{ left: along(low), right: along(1 - high) }} />
    <b style={{ left: along(at) }} />
  </span>
);
