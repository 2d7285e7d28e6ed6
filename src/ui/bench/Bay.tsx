import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import styles from './bay.module.css';

interface BayProps {
  portrait: ReactNode;
  name: string;
  facts: string;
  legal: boolean;
  selected: boolean;
  onSelect: () => void;
}

/** One mech of the roster, to put on the bench. */
export function Bay({ portrait, name, facts, legal, selected, onSelect }: BayProps): ReactNode {
  return (
    <li>
      <button type="button" className={styles.bay} aria-current={selected} onClick={onSelect}>
        {portrait}
        <h3 className="clip">{name}</h3>
        <small>{facts}</small>
        <b className={legal ? 'good' : 'bad'}>{legal ? 'Legal' : 'Draft'}</b>
      </button>
    </li>
  );
}

/** Stands after the last bay while the roster has room. */
export function SpareBay({ label, onAdd }: { label: string; onAdd: () => void }): ReactNode {
  return (
    <li className={styles.spare}>
      <Button onClick={onAdd}>{label}</Button>
    </li>
  );
}
