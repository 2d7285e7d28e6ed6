import type { ReactNode } from 'react';
import { PaceAndSound } from '../../../../ui/tray/PaceAndSound';
import { useStory } from '../story';
import { PilotCard } from './PilotCard';
import styles from './rail.module.css';
import { Reserves } from './Reserves';

/** The company, always in view. */
export function Rail(): ReactNode {
  const { company, level, pilots } = useStory().scene.state;
  return (
    <aside className={styles.rail} aria-label="The company">
      <h2 className={styles.heading}>
        {company} <small>Level {level}</small>
      </h2>
      <div className={styles.pilots}>
        {pilots.map((_, id) => (
          <PilotCard key={id} id={id} />
        ))}
      </div>
      <div className={styles.held}>
        <Reserves />
        <div className={styles.pace}>
          <PaceAndSound />
        </div>
      </div>
    </aside>
  );
}
