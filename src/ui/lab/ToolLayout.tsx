import type { ReactNode } from 'react';
import styles from './tool-layout.module.css';

interface ToolLayoutProps {
  form: ReactNode;
  progress?: ReactNode;
  /** The findings, or until there are some an invitation. */
  children: ReactNode;
}

/** One of the Lab's tools: its question down the side, and its progress above what it has found. */
export const ToolLayout = ({ form, progress, children }: ToolLayoutProps): ReactNode => (
  <div className={styles.tool}>
    {form}
    <div className={styles.answer}>
      {progress}
      <div className={styles.findings}>{children}</div>
    </div>
  </div>
);
