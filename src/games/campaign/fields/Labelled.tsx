import type { ReactNode } from 'react';
import styles from './fields.module.css';

/** Controls under a caption. */
export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.field}>
      <span className={styles.caption}>{label}</span>
      {children}
    </div>
  );
}

/** Small controls that share a line, and wrap. */
export function Line({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.line}>{children}</div>;
}

/** What is seldom needed, folded away. */
export function More({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <details className={styles.more}>
      <summary>{label}</summary>
      <div>{children}</div>
    </details>
  );
}
