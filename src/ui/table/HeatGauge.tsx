import type { ReactNode } from 'react';
import styles from './heat-gauge.module.css';

/** A cell for each point of `cap`, and more past it. Those between `heat` and `after`, which a plan would change, are paler. */
export function HeatGauge({ heat, cap, after = heat }: { heat: number; cap: number; after?: number }): ReactNode {
  return (
    <span className={styles.gauge} data-testid="heat-gauge" aria-hidden>
      {Array.from({ length: Math.max(cap, heat, after) }, (_, cell) => (
        <i
          key={cell}
          className={cell >= cap ? styles.over : cell < heat ? styles.hot : cell < after ? styles.coming : undefined}
        />
      ))}
    </span>
  );
}
