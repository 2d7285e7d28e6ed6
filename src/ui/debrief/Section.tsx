import type { ReactNode } from 'react';
import styles from './debrief-page.module.css';

/** A numbered section of the debrief, with a line on how to read it. */
export function Section({ title, hint, children }: { title: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <header>
        <h2 className={styles.numbered}>{title}</h2>
        {hint && <p className="muted">{hint}</p>}
      </header>
      {children}
    </section>
  );
}
