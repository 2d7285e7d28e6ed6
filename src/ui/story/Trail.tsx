import type { ReactNode } from 'react';
import styles from './trail.module.css';

export interface Stages {
  stages: readonly { name: string }[];
  /** Whether each that has ended was won. */
  results: readonly boolean[];
}

/** A campaign's missions or battles in a row: won, lost, under way or still to come. */
export function Trail({ label, stages, results, over }: Stages & { label: string; over: boolean }): ReactNode {
  return (
    <ol className={`${styles.trail} plain-list`} aria-label={label}>
      {stages.map(({ name }, index) => {
        const won = results[index];
        const current = index === results.length && !over;
        return (
          <li key={index} data-won={won} aria-current={current ? 'step' : undefined}>
            <b aria-hidden>
              {won === undefined ? (
                index + 1
              ) : (
                <svg viewBox="0 0 12 12">
                  <path d={won ? 'M2 6.500l3 3 5-6.500' : 'M3 3l6 6M9 3l-6 6'} />
                </svg>
              )}
            </b>
            <span className={styles.name} aria-hidden>
              {name}
            </span>
            <span className="unseen-words">
              {name}
              {won !== undefined && (won ? ', won' : ', failed')}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
