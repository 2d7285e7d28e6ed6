import type { ReactNode } from 'react';
import styles from './map-note.module.css';

interface MapNoteProps {
  map: ReactNode;
  /** Goes before the name, such as "Next". */
  label: string;
  name: string;
  children: ReactNode;
}

/** Some words about a battle, beside its map. */
export function MapNote({ map, label, name, children }: MapNoteProps): ReactNode {
  return (
    <div className={styles.brief}>
      <div className={styles.map}>{map}</div>
      <h3>
        <span className="muted">{label} · </span>
        {name}
      </h3>
      {children}
    </div>
  );
}
