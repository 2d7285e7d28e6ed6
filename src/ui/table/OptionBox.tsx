import type { ReactNode } from 'react';
import styles from './option-box.module.css';

interface OptionBoxProps {
  chosen?: boolean;
  /** With this, the box is a button. */
  onChoose?: () => void;
  children: ReactNode;
}

/** One of several answers, with what it would do. */
export function OptionBox({ chosen, onChoose, children }: OptionBoxProps): ReactNode {
  return onChoose ? (
    <button type="button" className={styles.box} aria-pressed={chosen} onClick={onChoose}>
      {children}
    </button>
  ) : (
    <div className={styles.box}>{children}</div>
  );
}
