import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { BasePack } from '../../saves/packs/values';
import { firstFew } from '../../saves/words';
import styles from './share-pack.module.css';

/** What whoever sent a pack asked to have tested. */
export const PackNote = ({ pack: { note }, children }: { pack: BasePack; children?: ReactNode }): ReactNode =>
  note && (
    <section className={styles.asked} aria-label="What to test">
      <div className="spread">
        <h3>What to test</h3>
        {children}
      </div>
      <p>{note}</p>
    </section>
  );

interface ChangeListProps {
  title: string;
  changes: readonly string[];
  most?: number;
}

/** A pack's changes, to be read and not reverted. */
export const ChangeList = ({ title, changes, most = 100 }: ChangeListProps): ReactNode => (
  <section aria-label={title}>
    <h3>{title}</h3>
    <ul className={clsx('plain-list', styles.changes)}>
      {firstFew(changes, most).map((text, at) => (
        <li key={at}>{text}</li>
      ))}
    </ul>
    {changes.length === 0 && <p className="muted">None.</p>}
  </section>
);
