import type { ReactNode } from 'react';
import { useWorkshop } from './context';
import styles from './pack-page.module.css';

/** A form or a table, with what the edits so far amount to always beside it. */
export function PackPage({ children }: { children: ReactNode }): ReactNode {
  const { Summary } = useWorkshop();
  return (
    <div className={styles.page}>
      <div className={styles.form}>{children}</div>
      <aside aria-label="This pack">
        <Summary />
      </aside>
    </div>
  );
}
