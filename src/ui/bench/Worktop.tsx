import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import styles from './worktop.module.css';

interface WorktopProps {
  drawing: ReactNode;
  /** Cards, under the drawing. */
  facts: ReactNode;
  /** The editor. */
  children: ReactNode;
  /** Absent if the roster cannot spare the mech. */
  removal?: { label: string; run: () => void };
}

/** The tab where one mech is built. */
export function Worktop({ drawing, facts, children, removal }: WorktopProps): ReactNode {
  return (
    <div className={styles.build}>
      <div className={styles.drawing}>{drawing}</div>
      <div className={styles.editor}>
        {children}
        {removal && (
          <Button small className={styles.remove} onClick={removal.run}>
            {removal.label}
          </Button>
        )}
      </div>
      <div className={styles.facts}>{facts}</div>
    </div>
  );
}
