import { type ReactNode, useEffect } from 'react';
import { LabBar, type LabBarProps } from './LabBar';
import styles from './lab-screen.module.css';

interface LabScreenProps extends LabBarProps {
  restore: () => Promise<void>;
  /** A `LabForm`, and then what stands beside it. */
  children: ReactNode;
}

/** Takes the state of a game's run store. */
export function LabScreen({ restore, children, ...bar }: LabScreenProps): ReactNode {
  useEffect(() => void restore(), [restore]);
  return (
    <main className={styles.lab}>
      <LabBar {...bar} />
      {children}
    </main>
  );
}
