import type { ReactNode } from 'react';
import { Gauge } from '../kit/Gauge';
import styles from './reading.module.css';

/** How much of something a mech has left. */
export function Reading({ name, left, full }: { name: string; left: number; full: number }): ReactNode {
  return (
    <p className={styles.row}>
      {name} <Gauge value={left} limit={full} />
      <span>
        <b>{left}</b> of {full}
      </span>
    </p>
  );
}
