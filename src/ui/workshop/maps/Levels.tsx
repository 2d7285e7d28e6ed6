import type { ReactNode } from 'react';
import { Choices } from '../../kit/Choices';
import styles from './levels.module.css';

const LEVELS = Array.from({ length: 10 }, (_, value) => ({ value, label: String(value) }));

/** The level that a brush brings the ground to. */
export function Levels(props: { value: number; onChoose: (level: number) => void }): ReactNode {
  return (
    <div className={styles.levels}>
      <h3>Level</h3>
      <Choices label="Level" choices={LEVELS} {...props} />
    </div>
  );
}
