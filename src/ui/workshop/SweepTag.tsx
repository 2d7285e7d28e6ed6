import type { ReactNode } from 'react';
import styles from './field.module.css';

/**
 * Shows on a number that is pointed at or has the focus. It is no tab stop, so that Tab goes from number to number as
 * in a spreadsheet: the keyboard has Alt+Enter.
 */
export const SweepTag = ({ onSweep }: { onSweep: () => void }): ReactNode => (
  <button
    type="button"
    className={styles.sweep}
    tabIndex={-1}
    title="Try other values in the Lab (Alt+Enter)"
    onMouseDown={(event) => event.preventDefault()}
    onClick={onSweep}
  >
    Sweep
  </button>
);
