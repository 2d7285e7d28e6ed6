import type { ReactNode } from 'react';
import type { Scene } from '../../../engine/tandem/scene';
import styles from './trail.module.css';

/** The career's missions in a row: won, lost, under way or still to come. */
export function Trail({ scene: { pack, state } }: { scene: Scene }): ReactNode {
  return (
    <ol className={`${styles.trail} plain-list`} aria-label="Missions">
      {pack.missions.map(({ id, name }, index) => {
        const won = state.missionResults[index];
        const current = index === state.missionResults.length && !state.result;
        return (
          <li key={id} data-won={won} aria-current={current ? 'step' : undefined}>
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
