import type { ReactNode } from 'react';
import styles from './gauge.module.css';

/** A value as a bar against its limit, and empty if either is unknown. What passes the limit is hatched. */
export function Gauge({ value, limit }: { value: number | null; limit: number | null }): ReactNode {
  const [used, most] = value === null || limit === null ? [0, 0] : [value, limit];
  const share = (amount: number): string => `${(100 * amount) / Math.max(1, used, most)}%`;
  return (
    <span className={styles.gauge} aria-hidden>
      <i style={{ width: share(Math.min(used, most)) }} />
      <i className={styles.over} style={{ width: share(Math.max(0, used - most)) }} />
    </span>
  );
}
