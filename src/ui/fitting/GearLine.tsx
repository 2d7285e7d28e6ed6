import type { ReactNode } from 'react';
import styles from './gear-line.module.css';

/** An item's drawing, its name and what it does. `tag` is a word or two beside its name. */
export function GearLine(props: { icon: ReactNode; name: string; tag?: string; children: ReactNode }): ReactNode {
  const { icon, name, tag, children } = props;
  return (
    <span className={styles.line}>
      {icon}
      <span>
        <b>{name}</b> {tag && <mark>{tag}</mark>}
        <small className="muted">{children}</small>
      </span>
    </span>
  );
}
