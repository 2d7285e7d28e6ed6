import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './pips.module.css';

/** A diamond for each Quick action, hollow once it is spent. */
export function Pips({ count, left = count }: { count: number; left?: number }): ReactNode {
  return Array.from({ length: count }, (_, pip) => (
    <i key={pip} className={clsx(styles.pip, pip >= left && styles.spent)} />
  ));
}
