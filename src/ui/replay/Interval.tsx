import type { ReactNode } from 'react';
import styles from './interval.module.css';

/** Stands in for the board between two battles. Its children are list items, one for each machine. */
export function Interval({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.interval} aria-label="Between battles">
      <h2>{title}</h2>
      <ul className="plain-list">{children}</ul>
    </section>
  );
}
